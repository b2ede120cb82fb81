<?php

// Compares our records with what OPcache prints of the same code: its ops, and the blocks of zend_build_cfg().

require_once __DIR__ . '/../support/corpus.inc';
require_once __DIR__ . '/../support/graph.inc';

/** An op of OPcache's as its opcode, variables, integers and jump targets. $starts is by block: its first op. */
function engine_op($text, $starts)
{
    $text = preg_replace(['/ string\(".*"\)/s', '/ ".*?":(?= BB\d+,)/s'], '', $text);
    preg_match('/^(?:(\S+) = )?(\w+)(.*)/s', $text, $parts);
    preg_match_all('/(?<= )(CV\d+\(\S+\)|[TV]\d+|BB\d+|int\(-?\d+\))(?=[ ,]|$)/', $parts[3], $operands);
    $target = fn ($word) => str_starts_with($word, 'BB') ? '->' . $starts[substr($word, 2)] : $word;

    return implode(' ', [$parts[1], $parts[2], ...array_map($target, $operands[1])]);
}

/** The bodies of a dump "before block pass", each with its ops, their successors, and which are reachable. */
function engine_bodies($dump)
{
    $bodies = [];
    foreach (array_slice(preg_split('/\n.*:\n +; \(lines=.*\n +; \(before block pass\)\n/', $dump), 1) as $text) {
        $text = preg_replace('/^EXCEPTION TABLE:\n.*/ms', '', $text);
        $blocks = preg_split('/\n+BB\d+:\n(?= +; )/', $text);
        $starts = array_map(fn ($block) => (int) substr(strstr($block, 'lines=['), 7), array_slice($blocks, 1));
        $body = ['lines' => substr(strrchr($blocks[0], ':'), 1), 'ops' => [], 'next' => [], 'reachable' => []];
        foreach (array_slice($blocks, 1) as $block) {
            preg_match('/^ +;(.*) lines=\[(\d+)-(\d+)\]\n(?: +; to=\((.*)\)\n)?/', $block, $head);
            $rest = "\n" . substr($block, strlen($head[0]));
            for ($n = (int) $head[2], $at = 0; $n <= $head[3]; $n++, $at = $end) {
                $at += strlen(sprintf("\n%04d ", $n));
                $end = $n < $head[3] ? strpos($rest, sprintf("\n%04d ", $n + 1), $at) : strlen($rest);
                $body['ops'][] = engine_op(rtrim(substr($rest, $at, $end - $at)), $starts);
                $body['next'][] = [$n + 1];
                $body['reachable'][] = !str_contains($head[1], 'unreachable');
            }
            preg_match_all('/\d+/', $head[4] ?? '', $targets);
            $body['next'][$n - 1] = array_map(fn ($target) => $starts[$target], $targets[0]);
        }
        $bodies[$body['lines'] . "\n" . implode("\n", $body['ops'])] = $body;
    }

    return $bodies;
}

function our_operand($operand)
{
    return match ($operand['kind'] ?? null) {
        'cv' => "CV{$operand['number']}(\${$operand['name']})",
        'tmp' => "T{$operand['number']}",
        'var' => "V{$operand['number']}",
        'jump' => "->{$operand['number']}",
        'table' => implode(' ', array_map(fn ($case) => "->{$case['op']}", $operand['cases'])),
        'literal' => $operand['type'] === 'int' ? "int({$operand['value']})" : '',
        default => '',
    };
}

function our_op($op)
{
    // OPcache does not print the initial value of a static variable.
    $extra = ($op['extra']['kind'] ?? '') === 'jump' ? $op['extra'] : null;
    $operands = array_filter([our_operand($op['op1'] ?? null), our_operand($op['op2'] ?? null), our_operand($extra)]);

    return implode(' ', [our_operand($op['result'] ?? null), $op['opcode'], ...$operands]);
}

/** The name of a difference that is meant, between our successors of an op and the engine's, or null. */
function named_difference($body, $n, $ours, $theirs)
{
    $op = $body['ops'][$n];
    $label = $body['blocks'][blocks_by_op($body)[$n]]['successors'][0]['label'] ?? '';
    $resumes = fn ($target) => $body['ops'][$target - 1]['opcode'] === 'FAST_CALL';
    $is_constant = in_array($op['opcode'], ['JMPZ', 'JMPNZ']) && $op['op1']['kind'] === 'literal';

    return match (true) {
        $is_constant && $ours === [!$op['op1']['value'] === ($op['opcode'] === 'JMPZ') ? $op['op2']['number'] : $n + 1]
            => 'a branch on a literal goes one way',
        $op['opcode'] === 'FAST_CALL' && $ours === [$op['op1']['number']] => 'a finally is entered, not stepped over',
        $op['opcode'] === 'FAST_RET' && !$theirs && array_filter($ours, $resumes) === $ours => 'a finally resumes',
        $op['opcode'] === 'THROW' && !$ours && $theirs === [$n + 1] => 'a throw expression does not go on',
        $label === 'exit' && !$ours && $theirs === [$n + 1] => 'exit does not go on',
        default => null,
    };
}

function graph_faults($body, $engine, &$counts)
{
    $next = [];
    foreach ($body['blocks'] as $number => $block) {
        for ($n = $block['first_op']; $n < $block['last_op']; $n++) {
            $next[$n] = [$n + 1];
        }
        $targets = array_filter(targets_of($body, $number), 'is_int');
        $next[$n] = array_map(fn ($target) => $body['blocks'][$target]['first_op'], array_values($targets));
    }
    $knows_more = false;
    foreach ($next as $n => $ours) {
        $theirs = $engine['next'][$n];
        if (array_diff($ours, $theirs) || array_diff($theirs, $ours)) {
            $name = named_difference($body, $n, $ours, $theirs);
            $counts[$name] = ($counts[$name] ?? 0) + 1;
            $knows_more = true;
            $name || yield "op $n goes to " . json_encode($ours) . ', not ' . json_encode($theirs);
        }
    }
    foreach ($body['ops'] as $n => $op) {
        // The engine keeps the end of a live finally, whether or not anything gets there.
        $may_be_dead = $knows_more || $op['opcode'] === 'FAST_RET';
        if ($op['dead'] === $engine['reachable'][$n] && !($op['dead'] && $may_be_dead)) {
            yield "op $n is " . ($op['dead'] ? 'dead' : 'live') . ' only here';
        }
    }
}

/** The optimizer does not visit abstract methods, those of interfaces included, or closures in constant expressions. */
function is_passed_over($body, $records)
{
    $is_interface = in_array($body['class'] ?? '', array_keys(array_column($records, 'kind', 'name'), 'interface'));

    return $is_interface || str_contains($body['signature'], 'abstract ')
        || ($body['kind'] === 'closure' && str_ends_with($body['file'], '.85.php'));
}

/** Prints each disagreement, and returns counts. */
function compare_with_opcache($files)
{
    // Both compile alike. The first prints the code as its only pass gets it, and the second has no pass.
    $printer = new Compiler(
        ['vld.active' => 0, 'opcache.optimization_level' => 0x10, 'opcache.opt_debug_level' => 0x40000]
    );
    $dumper = new Compiler(['opcache.optimization_level' => 0]);
    $counts = ['files' => count($files), 'bodies' => 0, 'ops' => 0, 'bodies that OPcache passes over' => 0];
    foreach ($files as $file) {
        $theirs = $unmatched = engine_bodies(preg_replace('/^vld: .*\n/m', '', $printer->compile($file)->err));
        $records = decode_json_lines($dumper->compile($file)->dump);
        foreach (bodies_of($records) as $body) {
            $key = "{$body['line_start']}-{$body['line_end']}\n" . implode("\n", array_map('our_op', $body['ops']));
            if (!isset($theirs[$key]) && is_passed_over($body, $records)) {
                $counts['bodies that OPcache passes over']++;
                continue;
            }
            foreach (isset($theirs[$key]) ? graph_faults($body, $theirs[$key], $counts) : ['other ops'] as $fault) {
                echo "$file, {$body['name']}: $fault\n";
            }
            unset($unmatched[$key]);
            $counts['bodies']++;
            $counts['ops'] += count($body['ops']);
        }
        foreach ($unmatched as $body) {
            echo "$file: no body like that on lines {$body['lines']}\n";
        }
    }
    report_counts($counts);

    return $counts;
}
