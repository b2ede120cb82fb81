--TEST--
The covering paths of generated programs take every edge, and each could be run
--FILE--
<?php
require __DIR__ . '/../support/graph.inc';

/** Follows the truth of temporaries through a block and along an edge. False if the edge contradicts it. */
function can_take($body, $block, $label, &$truths)
{
    ['first_op' => $first, 'last_op' => $last] = $body['blocks'][$block];
    foreach (array_slice($body['ops'], $first, $last - $first + 1) as $op) {
        $truth = ($op['op1']['kind'] ?? '') === 'tmp' ? $truths[$op['op1']['number']] ?? null : null;
        if (isset($op['result'])) {
            $truths[$op['result']['number']] = match ($op['opcode']) {
                'BOOL' => $truth,
                'BOOL_NOT' => $truth === null ? null : !$truth,
                'JMPZ_EX' => $label === 'false' ? false : null,
                'JMPNZ_EX', 'JMP_SET' => $label === 'true' ? true : null,
                'JMP_NULL' => $label === 'null' ? false : null,
                default => null,
            };
        }
    }

    return $truth === null || $label !== ($truth ? 'false' : 'true');
}

function faults($body)
{
    $edges = [];
    foreach ($body['blocks'] as $from => $block) {
        foreach ($block['successors'] as $edge) {
            $edges["$from>{$edge['block']}"] = $edge['label'] ?? '';
        }
    }
    $untaken = $edges;
    foreach ($body['cover']['paths'] as $number => $path) {
        $callers = callers_at_entry($body, $path[0]);
        $truths = [];
        $before = count($untaken);
        foreach ($path as $step => $from) {
            $to = $path[$step + 1] ?? null;
            if (!in_array($to, onward_blocks($body, $from, $callers), true)) {
                if ($to !== null || !can_loop_for_ever($body, $from)) {
                    yield "path $number cannot go from block $from to " . ($to ?? 'the exit');
                }
            } elseif (!can_take($body, $from, $edges["$from>$to"], $truths)) {
                yield "path $number contradicts itself at block $from";
            }
            unset($untaken["$from>$to"]);
        }
        if (count($untaken) === $before) {
            yield "path $number takes no new edge";
        }
    }
    if ($untaken || $body['cover']['missed_edges']) {
        yield "{$body['cover']['missed_edges']} edges are missed: " . implode(' ', array_keys($untaken));
    }
}

function can_loop_for_ever($body, $block)
{
    for ($reached = [$block], $i = 0; $i < count($reached) && $reached[$i] !== null; $i++) {
        $callers = [];
        array_push($reached, ...array_diff(onward_blocks($body, $reached[$i], $callers), $reached));
    }

    return $i === count($reached);
}

foreach (program_seeds(300) as $seed) {
    foreach (stages() as $stage) {
        foreach (faults(program_body($seed, ['stage' => $stage])) as $fault) {
            echo "seed $seed, $stage: $fault\n";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
