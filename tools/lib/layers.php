<?php

/*
 * Usage: php layers.php PHP_INCLUDE_DIR FILE...
 *
 * Checks C files against the layers, whose order and members it reads from the table in docs/architecture.md:
 *
 * - A file includes only its own layer and those before it in the table.
 * - The model, the analysis and the views know no opcode number and no zend_op.
 * - Only compat.h asks for PHP's version.
 */

declare(strict_types=1);

const FREE_OF_THE_ENGINE = ['src/model/', 'src/analysis/', 'src/render/'];
const COMPAT = 'src/engine/compat.h';
// Starts a pattern that must not match inside C's string and character literals.
const PAST_STRINGS = '(["\'])(?:(?!\1)[^\\\\\n]|\\\\.)*+\1(*SKIP)(*FAIL)|';

/** @return list<list<string>> by layer, lowest first: its folder, then its files at the top of the project */
function readLayers(): array
{
    preg_match_all('~^\| (`src/\w+/`[^|]*) \|~m', file_get_contents('docs/architecture.md'), $rows);

    return array_map(fn (string $cell): array => explode(', ', str_replace('`', '', $cell)), $rows[1]);
}

/** @param list<list<string>> $layers */
function layerOf(string $file, array $layers): ?int
{
    // A header at the top belongs with the source of its name: php_vld.h and vld_arginfo.h with vld.c.
    $source = preg_replace('~^(?:php_)?(\w+?)(?:_arginfo)?\.h$~', '$1.c', $file);
    foreach ($layers as $number => $members) {
        if (str_starts_with($file, $members[0]) || in_array($source, $members, true)) {
            return $number;
        }
    }

    return null;
}

/** The project's file that an include names, or null for a header of PHP or of the system. */
function includedFile(string $name, string $includer): ?string
{
    $path = realpath(dirname($includer) . "/$name") ?: realpath($name);

    return $path === false || $name === 'config.h' ? null : substr($path, strlen(getcwd()) + 1);
}

/** @return array<string, int> the ZEND_ names in these headers, as keys */
function zendNames(string $pattern): array
{
    preg_match_all('~\bZEND_\w+~', implode(array_map('file_get_contents', glob($pattern))), $names);

    return array_flip($names[0]);
}

/**
 * @param list<list<string>> $layers
 * @param array<string, int> $helpers the engine's macros that are not opcodes
 * @return Generator<int, string> by line
 */
function offences(string $file, array $layers, array $helpers): Generator
{
    $layer = layerOf($file, $layers);
    if ($layer === null) {
        yield 1 => 'is in no layer of docs/architecture.md';
        return;
    }
    $keepLineEnds = fn (array $comment): string => str_repeat("\n", substr_count($comment[0], "\n"));
    $code = preg_replace_callback('~' . PAST_STRINGS . '/\*.*?\*/|//\N*~s', $keepLineEnds, file_get_contents($file));

    foreach (explode("\n", $code) as $index => $line) {
        $included = preg_match('~^\s*#\s*include\s*["<](.+)[">]~', $line, $name) ? includedFile($name[1], $file) : null;
        if ($included !== null && layerOf($included, $layers) > $layer) {
            yield $index + 1 => "includes $included, of a higher layer";
        }
        preg_match_all('~' . PAST_STRINGS . '\w+~', $line, $words);
        foreach ($words[0] as $word) {
            $isOpcode = str_starts_with($word, 'ZEND_') && !isset($helpers[$word]);
            $isEngine = $isOpcode || in_array($word, ['zend_op', 'zend_op_array'], true);
            if ($isEngine && in_array($layers[$layer][0], FREE_OF_THE_ENGINE, true)) {
                yield $index + 1 => "uses $word: let the decoder set a property of the model";
            }
            if (preg_match('~^PHP_(VERSION_ID|M..OR_VERSION)$~', $word) && $file !== COMPAT) {
                yield $index + 1 => "uses $word, which belongs in " . COMPAT;
            }
        }
    }
}

// A ZEND_ name that this PHP does not know at all is taken for an opcode of another version.
$helpers = array_diff_key(zendNames("$argv[1]/Zend/*.h"), zendNames("$argv[1]/Zend/zend_vm_opcodes.h"));
$layers = readLayers();
$status = 0;
foreach (array_slice($argv, 2) as $file) {
    foreach (offences($file, $layers, $helpers) as $line => $offence) {
        echo "$file:$line: $offence\n";
        $status = 1;
    }
}
exit($status);
