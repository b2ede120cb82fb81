<?php

// Compares our types with those that the JIT prints for the same code, and our live ranges with OPcache's.

require_once __DIR__ . '/../support/corpus.inc';

/** Takes away the brackets inside a list of the engine's types, which describe an array's keys and elements. */
function outer_types($list)
{
    preg_match('/object \((?:instanceof )?([^)]*)\)/', $list, $class);
    $list = preg_replace(['/\[(?:[^][]|(?R))*\]| \([^)]*\)/', '/empty |packed |hash | of /'], '', $list);

    return [array_map('trim', explode(',', $list)), $class[1] ?? 'object'];
}

/** A value of the JIT's, such as "[rc1, long, double] RANGE[0..++]", as its type and range in our words. */
function engine_value($list, $range)
{
    [$words, $class] = outer_types($list);
    $names = ['long' => 'int', 'double' => 'float', 'string' => 'string', 'array' => 'array', 'bool' => 'bool',
        'false' => 'false', 'true' => 'true', 'object' => $class, 'resource' => 'resource', 'null' => 'null',
        'undef' => 'undefined'];
    $type = match (true) {
        in_array('class', $words) => 'class',
        in_array('any', $words), in_array('ref', $words) => 'mixed',
        default => implode('|', array_intersect_key($names, array_flip($words))) ?: 'never',
    };
    $ends = ['--' => PHP_INT_MIN, 'MIN' => PHP_INT_MIN, '++' => PHP_INT_MAX, 'MAX' => PHP_INT_MAX];
    $bounds = strtr($range ?: '--..++', $ends);
    $has_range = $bounds !== PHP_INT_MIN . '..' . PHP_INT_MAX && array_intersect($words, ['long', 'any']);

    return $type . ($has_range && !in_array('ref', $words) ? " $bounds" : '');
}

/** By the lines and size of each body: for each op, the values that it defines by their slot. */
function engine_types($dump)
{
    $value = '#\d+\.(?:CV|T|V)(\d+)(?:\(\$[^)]*\))?(?: NOVAL| NOESC)* \[((?:[^][]|\[(?2)\])*)\](?: RANGE\[([^]]*)\])?';
    $bodies = [];
    foreach (array_slice(preg_split('/\n +; \(lines=(?=\d+, )/', $dump), 1) as $text) {
        if (!preg_match('/^(\d+).*ssa_vars.*\n +; \(JIT\)\n +; .*:(\d+-\d+)\n/', $text, $head)) {
            continue;
        }
        $ops = [];
        preg_match_all('/^(\d{4,}) (.*)/m', preg_replace('/\n(?!\d{4,} |BB\d+:| +; )/', ' ', $text), $rows);
        foreach ($rows[2] as $index => $row) {
            preg_match_all("/(?:^(?=#)|-> )$value(?! ->)/", $row, $found, PREG_SET_ORDER);
            foreach ($found as $match) {
                $ops[(int) $rows[1][$index]][$match[1]][] = engine_value($match[2], $match[3] ?? '');
            }
        }
        $bodies["$head[2] $head[1]"][] = $ops;
    }

    return $bodies;
}

function our_value($value)
{
    $type = str_starts_with($value['type'], 'class ') ? 'class' : $value['type'];

    return $type . (isset($value['min']) ? " $value[min]..$value[max]" : '');
}

/**
 * We can know more than the JIT for two reasons. It gives a variable a new definition wherever its reference count can
 * change, and so can lose what a test has shown. And it runs before the file's classes are declared and linked.
 */
function is_narrower($ours, $theirs)
{
    $parse = fn ($value) => preg_split('/ |\.\./', $value) + [1 => PHP_INT_MIN, PHP_INT_MAX];
    [[$type, $min, $max], [$their_type, $their_min, $their_max]] = [$parse($ours), $parse($theirs)];
    $parts = explode('|', preg_replace('/(?<=^|\|)[A-Z][^|]*/', 'object', $type));

    return $min >= $their_min && $max <= $their_max
        && ($their_type === 'mixed' || !array_diff($parts, explode('|', $their_type)));
}

function key_of_body($body)
{
    return "$body[line_start]-$body[line_end] " . count($body['ops']);
}

/** Prints each disagreement, and returns counts. The code that we look at is in OPcache's read-only memory. */
function compare_with_jit($files)
{
    $compiler = new Compiler([
        'vld.types' => 1, 'opcache.protect_memory' => 1,
        'opcache.jit' => 1205, 'opcache.jit_buffer_size' => '256M', 'opcache.jit_debug' => 2,
    ]);
    $counts = ['files' => count($files), 'bodies' => 0, 'values' => 0, 'narrower' => 0];
    foreach ($files as $file) {
        $result = $compiler->compile($file);
        $theirs = engine_types($result->err);
        foreach (bodies_of(decode_json_lines($result->dump)) as $body) {
            $alike = $theirs[key_of_body($body)] ?? [];
            $is_generator = in_array('GENERATOR_CREATE', array_column($body['ops'], 'opcode'));
            // The JIT infers less than the optimizer, and two bodies can look alike.
            if ($is_generator || $body['kind'] === 'main' || count($alike) !== 1) {
                continue;
            }
            $counts['bodies']++;
            isset($body['no_types']) && $alike[0] && print "$file, $body[name]: {$body['no_types']['reason']}\n";
            foreach ($body['ops'] as $n => $op) {
                foreach ($op['types'] ?? [] as $value) {
                    $found = $alike[0][$n][$op[$value['operand']]['number']] ?? [];
                    $counts['values']++;
                    if (in_array($ours = our_value($value), $found, true)) {
                        continue;
                    }
                    $found && is_narrower($ours, $found[0]) && ++$counts['narrower']
                        || print "$file, $body[name], op $n: $ours, not " . json_encode($found) . "\n";
                }
            }
        }
    }
    report_counts($counts);
    $counts['narrower'] <= 4 + $counts['values'] / 5000 || print "too many types are narrower than the JIT's\n";

    return $counts;
}

/** Prints each disagreement, and returns how many live ranges were compared. */
function compare_live_ranges($files)
{
    $compiler = new Compiler(['vld.frame' => 1, 'opcache.opt_debug_level' => 0x20000]);
    $count = 0;
    foreach ($files as $file) {
        $result = $compiler->compile($file);
        preg_match_all('~^ +(\d+): (\d{4,}) - (\d{4,}) \(([a-z/]+)\)$~m', $result->err, $rows, PREG_SET_ORDER);
        $theirs = array_map(fn ($row) => sprintf('%d %d %d %s', ...array_slice($row, 1)), $rows);
        $ours = [];
        foreach (bodies_of(decode_json_lines($result->dump)) as $body) {
            foreach ($body['frame']['live_ranges'] as $range) {
                $ours[] = str_replace('value', 'tmp/var', implode(' ', $range));
            }
        }
        sort($theirs);
        sort($ours);
        if ($ours !== $theirs) {
            echo "$file: ", json_encode([array_diff($ours, $theirs), array_diff($theirs, $ours)]), "\n";
        }
        $count += count($ours);
    }
    report_counts(['live ranges' => $count]);

    return $count;
}
