<?php

// Compares the declarations in our records with what Reflection says once PHP has loaded the same classes.

require_once __DIR__ . '/../support/corpus.inc';

/** By name: the record of each class that is declared unconditionally, with the records of its methods. */
function declared_classes($file)
{
    try {
        $records = Vld\inspect_file($file, ['max_paths' => 0]);
    } catch (CompileError) {
        return [];
    }
    $kept = array_flip(['name', 'kind', 'class', 'signature', 'line_start', 'line_end']);
    $bodies = array_map(fn ($body) => array_intersect_key($body, $kept), bodies_of($records));
    $classes = array_filter($records, fn ($record) => $record['type'] === 'class');
    $times = array_count_values(array_column($classes, 'name'));
    $declared = [];
    foreach ($classes as $class) {
        $methods = array_filter($bodies, fn ($body) => $body['kind'] === 'method' && $body['class'] === $class['name']);
        if ($times[$class['name']] === 1 && !str_contains($class['name'], '@anonymous')) {
            $declared[$class['name']] = $class + ['methods' => array_column($methods, null, 'name')];
        }
    }

    return $declared;
}

/** By name: Reflection's description of each class, or null if it does not load. */
function reflect($classes)
{
    $files = array_map(fn ($class) => $class['file'], $classes);
    $command = [PHP_BINARY, '-n', '-d', 'error_reporting=0', '-d', 'memory_limit=1G', __DIR__ . '/reflect.inc'];
    $descriptions = [];
    for ($wanted = array_keys($classes); $wanted; array_shift($wanted)) {
        $printed = run($command, json_encode(['wanted' => $wanted, 'all' => $files]))->out;
        foreach (preg_split('/\n/', $printed, -1, PREG_SPLIT_NO_EMPTY) as $line) {
            $descriptions[array_shift($wanted)] = unserialize(base64_decode($line));
        }
    }

    return $descriptions;
}

/** Attributes can stand before a declaration. */
function declaration_pattern($text)
{
    return '(?:#\[.*?\] )*' . preg_quote($text, '/');
}

function member_faults($class, $theirs)
{
    $unmatched = array_diff_key($theirs['members'], array_flip($theirs['members of traits']));
    foreach ($class['members'] as $member) {
        $key = (str_ends_with($member['declaration'], "\${$member['name']}") ? '$' : '') . $member['name'];
        [$declaration, $value] = $theirs['members'][$key] ?? ['nothing', null];
        unset($unmatched[$key]);
        if (!preg_match('/^' . declaration_pattern($declaration) . '$/s', $member['declaration'])) {
            yield "{$member['declaration']}, not $declaration";
        }
        $ours = match ($member['type'] ?? 'none') {
            'null', 'bool', 'int' => serialize($member['value']),
            'string' => serialize(base64_decode($member['value_base64'] ?? '') ?: $member['value']),
            'none' => null,
            default => $value,
        };
        if ($ours !== $value) {
            yield "$key is $ours, not $value";
        }
    }
    foreach ($unmatched as [$declaration]) {
        yield "no $declaration";
    }
}

function method_faults($class, $theirs)
{
    foreach ($theirs['methods'] as $name => $method) {
        $body = $class['methods'][$name] ?? ['signature' => 'nothing', 'line_start' => 0, 'line_end' => 0];
        $parameters = array_map(fn ($text) => declaration_pattern($text) . '(?: = .+?)?', $method['parameters']);
        $pattern = declaration_pattern($method['head']) . '\(' . implode(', ', $parameters) . '\)'
            . preg_quote($method['returns'], '/');
        if (!preg_match("/^$pattern$/s", $body['signature'])) {
            yield "{$body['signature']}, not " . json_encode($method);
        } elseif ([$body['line_start'], $body['line_end']] !== $method['lines']) {
            yield "$name is on other lines";
        }
    }
    foreach (array_diff_key($class['methods'], $theirs['methods']) as $name => $_) {
        yield "$name is only here";
    }
}

function class_faults($class, $theirs)
{
    if (!preg_match('/^' . declaration_pattern($theirs['head']) . '(?:$|[ :])/s', $class['signature'])) {
        yield "{$class['signature']}, not {$theirs['head']}";
    }
    if ([$class['line_start'], $class['line_end']] !== $theirs['lines']) {
        yield 'it is on other lines';
    }
    if (($class['parent'] ?? null) !== $theirs['parent']) {
        yield "its parent is not {$theirs['parent']}";
    }
    if (array_column($class['traits'], 'name') !== $theirs['traits']) {
        yield 'its traits are not ' . json_encode($theirs['traits']);
    }
    // PHP adds Stringable to a class that has __toString() from a trait.
    $ours = array_column($class['interfaces'], 'name');
    $implied = [...$theirs['inherited interfaces'], ...($class['traits'] ? ['Stringable'] : [])];
    $missing = array_diff($theirs['interfaces'], $implied, $ours);
    if ($missing || array_diff($ours, $theirs['interfaces'])) {
        yield 'its interfaces are not among ' . json_encode($theirs['interfaces']);
    }
    yield from member_faults($class, $theirs);
    yield from method_faults($class, $theirs);
}

/** Prints each disagreement, and returns counts. */
function compare_with_reflection($files)
{
    $classes = [];
    foreach ($files as $file) {
        $classes += declared_classes($file);
    }
    $counts = ['classes' => 0, 'members' => 0, 'methods' => 0];
    foreach (array_filter(reflect($classes)) as $name => $theirs) {
        foreach (class_faults($classes[$name], $theirs) as $fault) {
            echo "$name: $fault\n";
        }
        $counts['classes']++;
        $counts['members'] += count($classes[$name]['members']);
        $counts['methods'] += count($theirs['methods']);
    }
    report_counts($counts + ['classes that do not load' => count($classes) - $counts['classes']]);

    return $counts;
}
