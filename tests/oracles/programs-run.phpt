--TEST--
Nothing that a generated program ran is dead, and each run is a walk along the edges that its conditions chose
--FILE--
<?php
require __DIR__ . '/../support/graph.inc';

/** The ops that can follow op $n. Uses up $truth, the value of a pending condition, at the branch that tests it. */
function next_ops($body, $blocks, $n, &$truth)
{
    $opcode = $body['ops'][$n]['opcode'];
    $block = $body['blocks'][$blocks[$n]];
    if ($opcode === 'BOOL_NOT' && $truth !== null) {
        $truth = !$truth;
    }
    if ($n < $block['last_op']) {
        return $opcode === 'YIELD' ? [$n + 1, handler_of($body, $n)] : [$n + 1];
    }
    $ruled_out = $truth === null ? [] : ($truth ? ['false', 'null'] : ['true', 'not null']);
    $next = $opcode === 'YIELD' ? [handler_of($body, $n)] : [];
    foreach ($block['successors'] as $edge) {
        $label = $edge['label'] ?? '';
        if ($edge['block'] === null) {
            $next[] = $label === 'return' ? null : handler_of($body, $n);
        } elseif (!in_array($label, $ruled_out, true)) {
            $next[] = $body['blocks'][$edge['block']]['first_op'];
        }
        $truth = $label === '' ? $truth : null;
    }

    return $next;
}

/** The lines of the probes that can come next, and 'end' if the body can end first. */
function next_probes($body, $n, $truth)
{
    [$blocks, $probes] = [blocks_by_op($body), probes_of($body)];
    $found = $seen = [];
    for ($pending = [[$n, $truth]]; $pending;) {
        [$n, $truth] = array_pop($pending);
        if ($n === null || isset($probes[$n])) {
            $found[$n === null ? 'end' : $probes[$n]] = true;
        } elseif (isset($blocks[$n]) && !isset($seen[$n])) {
            $seen[$n] = true;
            foreach (next_ops($body, $blocks, $n, $truth) as $next) {
                $pending[] = [$next, $truth];
            }
        }
    }

    return $found;
}

function first_fault($body, $source, $logs)
{
    $ops = array_flip(probes_of($body));
    $known = [];
    // PHP's optimizer can move the start of a try whose first block it removes to op 0. Such code runs differently.
    $is_miscompiled = in_array(0, array_column($body['tries'], 'try_op'));
    foreach ($logs as $log) {
        $from = [0, null];
        foreach ([...array_filter($log, fn ($event) => $event[0]), ['end', null]] as [$line, $outcome]) {
            if ($line !== 'end' && ($body['ops'][$ops[$line] ?? -1]['dead'] ?? true)) {
                return "line $line ran, but is dead";
            }
            if (!$is_miscompiled && !isset(($known[json_encode($from)] ??= next_probes($body, ...$from))[$line])) {
                return "no way from op $from[0] to $line";
            }
            if ($line === 'end') {
                break;
            }
            $threw = in_array($outcome, ['Red', 'Green', 'Blue'], true) && !str_contains($source[$line - 1], 'error(');
            // The optimizer turns conditions round.
            $truth = is_bool($outcome) && $body['stage'] === 'compiled' ? $outcome : null;
            $from = [$threw ? handler_of($body, $ops[$line]) : $ops[$line] + 1, $truth];
        }
    }

    return null;
}

$seeds = program_seeds(150);
$opcodes = [];
$programs = explode("\n", trim(run_php(['memory_limit' => -1], [program_driver($seeds, 12)])->out));
echo count($programs) === count($seeds) ? '' : "some programs did not run\n";
foreach ($programs as $program) {
    ['seed' => $seed, 'logs' => $logs] = decode_json_lines($program)[0];
    foreach (stages() as $stage) {
        $body = program_body($seed, ['stage' => $stage]);
        $fault = first_fault($body, explode("\n", generate_program($seed)), $logs);
        echo $fault ? "seed $seed, $stage: $fault\n" : '';
        $opcodes += array_column($body['ops'], 'opcode', 'opcode');
    }
}
$wanted = ['JMPZ_EX', 'JMPNZ_EX', 'JMP_SET', 'COALESCE', 'JMP_NULL', 'FE_FETCH_R', 'FE_FETCH_RW', 'SWITCH_LONG',
    'SWITCH_STRING', 'CASE', 'MATCH', 'CASE_STRICT', 'MATCH_ERROR', 'CATCH', 'FAST_RET', 'DISCARD_EXCEPTION', 'YIELD'];
echo 'never generated: ', json_encode(array_values(array_diff($wanted, $opcodes))), "\n";
?>
--EXPECT--
never generated: []
