--TEST--
In generated programs the reason for dead code points at source of that kind, and no probe counts as filler
--FILE--
<?php
require __DIR__ . '/../support/graph.inc';

/** The statement that a line belongs to, from its start to that line. */
function statement_at($lines, $line)
{
    $starts = fn ($line) => preg_match('/(;|[^)] {|(?<!\d\)\)) {|^ *}|:)$/', $lines[$line - 2])
        && !preg_match('/^ *[?:] /', $lines[$line - 1]);
    for ($first = $line; !$starts($first);) {
        $first--;
    }

    return implode("\n", array_slice($lines, $first - 1, $line - $first + 1));
}

function faults($body, $source)
{
    $lines = explode("\n", $source);
    $unexplained = array_filter($body['ops'], fn ($op) => $op['dead']);
    foreach ($body['dead_runs'] as $run) {
        $unexplained = array_diff_key($unexplained, array_flip(range($run['first_op'], $run['last_op'])));
        if ($run['filler']) {
            continue;
        }
        $is_to_blame = fn ($op) => !$op['dead'] && $op['line'] === $run['cause_line'];
        [$opcode, $text] = match ($run['cause']) {
            'return' => ['/RETURN/', '/return/'],
            'throw' => ['/THROW|MATCH_ERROR/', '/throw|match/'],
            'exit' => ['/EXIT|DO_/', '/exit/'],
            // After a goto into a dead "if", the jump over its "else" is to blame.
            'jump' => ['/^JMP$/', str_contains($source, 'goto') ? '//' : '/break|continue/'],
            'always_true', 'always_false', 'endless_loop' => ['/^JMPN?Z$/', '/true|false|;;/'],
            'finally' => ['/^INIT_/', '/step/'],
        };
        $statement = statement_at($lines, $run['cause_line']);
        if (!preg_grep($opcode, array_column(array_filter($body['ops'], $is_to_blame), 'opcode'))) {
            yield "line {$run['line']} is dead {$run['reason']}, where no such op is live";
        } elseif (!preg_match($text, $statement)) {
            yield "line {$run['line']} is dead {$run['reason']}, which is: $statement";
        } elseif ($run['cause'] === 'finally' && !str_contains($lines[$run['cause_line'] - 2], 'finally')) {
            yield "line {$run['line']} is dead {$run['reason']}, where no finally starts";
        }
    }
    if ($unexplained) {
        yield 'op ' . array_key_first($unexplained) . ' is dead without a reason';
    }
    foreach (probes_of($body) as $n => $line) {
        isset($body['ops'][$n]['filler']) && yield "line $line is filler";
    }
}

$causes = [];
foreach (program_seeds(300) as $seed) {
    $body = program_body($seed);
    $causes += array_column($body['dead_runs'], 'cause', 'cause');
    foreach (faults($body, generate_program($seed)) as $fault) {
        echo "seed $seed: $fault\n";
    }
}
$wanted = ['return', 'throw', 'exit', 'jump', 'always_true', 'always_false', 'finally'];
echo 'never generated: ', json_encode(array_values(array_diff($wanted, $causes))), "\n";
?>
--EXPECT--
never generated: []
