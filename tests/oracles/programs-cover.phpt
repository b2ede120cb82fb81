--TEST--
The covering paths of generated programs take every branch, and each could be run
--FILE--
<?php
require __DIR__ . '/../support/graph.inc';
require __DIR__ . '/../recording/recording.inc';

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
    $edges = $wanted = [];
    foreach ($body['blocks'] as $from => $block) {
        $wanted += isset($block['missed']) ? [$from => true] : [];
        foreach ($block['successors'] as $edge) {
            $edges["$from>{$edge['block']}"] = $edge['label'] ?? '';
            $wanted += isset($edge['missed']) ? ["$from>{$edge['block']}" => true] : [];
        }
    }
    if (isset($body['blocks'][0]['ran']) && !$wanted) {
        yield 'nothing is left to cover';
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
            unset($untaken["$from>$to"], $wanted["$from>$to"], $wanted[$from]);
        }
        if (count($untaken) === $before) {
            yield "path $number takes no new edge";
        }
    }
    if ($wanted || $body['cover']['missed_edges']) {
        yield "{$body['cover']['missed_edges']} edges are missed: " . implode(' ', array_keys($wanted));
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

ini_set('memory_limit', '-1');
$seeds = program_seeds(300);
// In a recording of programs that were loaded and never called, all that a test has to reach is marked as missed.
$loads = array_map(fn ($seed) => 'require ' . var_export(program_file($seed), true) . ';', $seeds);
$run = record_file('branches', scratch_file('load.php', '<?php ' . implode($loads)), ['memory_limit' => -1]);
$recorded = array_column($run->bodies, null, 'name');

foreach ($seeds as $seed) {
    $bodies = ['recorded' => $recorded["program_$seed"]];
    foreach (stages() as $stage) {
        $bodies[$stage] = program_body($seed, ['stage' => $stage]);
    }
    foreach ($bodies as $stage => $body) {
        foreach (faults($body) as $fault) {
            echo "seed $seed, $stage: $fault\n";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
