<?php

// Prints cli/Records.php: each object that docs/record.schema.json defines, as an array shape.

declare(strict_types=1);

const SPELLINGS = ['integer' => 'int', 'number' => 'int|float', 'boolean' => 'bool'];

function aliasOf(string $definition): string
{
    return str_replace('_', '', ucwords($definition, '_')) . 'Record';
}

/**
 * @param array<string, mixed> $schema
 * @param array<string, array<string, mixed>> $definitions those that may be named here
 */
function typeOf(array $schema, array $definitions, string $indent = ''): string
{
    if (isset($schema['$ref'])) {
        $name = basename($schema['$ref']);

        return match (true) {
            !isset($definitions[$name]) => 'array<string, mixed>',
            isset($definitions[$name]['properties']) => aliasOf($name),
            default => typeOf($definitions[$name], $definitions, $indent),
        };
    }
    if (isset($schema['enum'])) {
        $union = implode('|', array_map(fn (mixed $value): string => var_export($value, true), $schema['enum']));

        return strlen($union) <= 90 ? $union : 'string';
    }
    $inner = fn (array $part): string => typeOf($part, $definitions, $indent);
    if (isset($schema['oneOf'])) {
        return implode('|', array_map($inner, $schema['oneOf']));
    }

    return implode('|', array_map(fn (string $type): string => match ($type) {
        'array' => 'list<' . $inner($schema['items'] ?? []) . '>',
        'object' => shapeOf($schema, $definitions, $indent),
        default => SPELLINGS[$type] ?? $type,
    }, (array) ($schema['type'] ?? []))) ?: 'mixed';
}

/**
 * @param array<string, mixed> $schema
 * @param array<string, array<string, mixed>> $definitions
 */
function shapeOf(array $schema, array $definitions, string $indent): string
{
    $fields = '';
    foreach ($schema['properties'] ?? [] as $name => $field) {
        $mark = in_array($name, $schema['required'] ?? [], true) ? '' : '?';
        $fields .= "$indent    $name$mark: " . typeOf($field, $definitions, "$indent    ") . ",\n";
    }

    return $fields === '' ? 'array<string, mixed>' : "array{\n$fields$indent}";
}

$schema = json_decode(file_get_contents('docs/record.schema.json'), true, flags: JSON_THROW_ON_ERROR);
$comment = "The records as types, for `@phpstan-import-type BodyRecord from \\Vld\\Cli\\Records`.\n\n"
    . "`tools/lint --fix records` writes this file from docs/record.schema.json, which says what each field means.\n\n";
foreach ($schema['definitions'] as $name => $definition) {
    if (isset($definition['properties'])) {
        // An alias cannot refer to itself, as the elements of nested arrays would.
        $others = array_diff_key($schema['definitions'], [$name => true]);
        $comment .= '@phpstan-type ' . aliasOf($name) . ' ' . typeOf($definition, $others) . "\n";
    }
}
$comment .= '@phpstan-type AnyRecord ' . typeOf($schema, $schema['definitions']);

echo "<?php\n\ndeclare(strict_types=1);\n\nnamespace Vld\\Cli;\n\n/**\n",
    preg_replace(['/^/m', '/ $/m'], [' * ', ''], $comment), "\n */\nfinal class Records\n{\n}\n";
