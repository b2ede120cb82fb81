--TEST--
In the order of flow, shuffled code is one straight run, and in any program each op that matters is listed once
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/generator.inc';

/** Each row's label, number and text. */
function rows($listing)
{
    preg_match_all('/^ {8}(B\d+|dead|filler)? *(\d+)  (.*)/m', $listing, $rows, PREG_SET_ORDER);

    return $rows;
}

foreach (rows(Vld\render_file(FIXTURES . '/shuffled.php', ['order' => 'flow'])) as [, $label, $number, $text]) {
    echo trim("$label $number " . preg_replace(['/^\S+ = /', '/ .*/'], '', $text)), "\n";
}

for ($seed = 1; $seed <= 300; $seed++) {
    $code = generate_program($seed);
    $body = bodies_of(Vld\inspect_code($code))[1];
    $rows = rows(Vld\render_code($code, ['order' => 'flow', 'only' => $body['name']]));
    $shown = array_map('intval', array_column($rows, 2));
    $left_out = array_column(array_diff_key($body['ops'], array_flip($shown)), 'opcode');
    if (count($shown) !== count(array_unique($shown)) || array_diff($left_out, ['JMP']) || $rows[0][1] !== 'B0') {
        echo "seed $seed: ops are lost or repeated\n";
    }

    // A reader who goes on to the next row, unless a note says otherwise, must get where the op really leads.
    $after_jumps = function ($n) use ($body, $shown) {
        while (!in_array($n, $shown)) {
            $n = $body['ops'][$n]['op1']['number'];
        }

        return $n;
    };
    $labels = array_column($rows, 2, 1);
    $ways_out = array_column($body['blocks'], 'successors', 'last_op');
    foreach ($rows as $at => [, , $n, $text]) {
        $op = $body['ops'][$n];
        preg_match_all('/\bB\d+/', $text, $targets);
        if (!$op['dead'] && array_diff($targets[0], array_keys($labels)) && ($op['op1']['kind'] ?? '') !== 'literal') {
            echo "seed $seed: op $n names a block without a label\n";
        }
        $goes_on = !preg_match('/^(JMP$|MATCH|THROW|FAST_|JMPZNZ)|RETURN$/', $op['opcode']) && !$op['dead']
            && ($ways_out[$n][0]['label'] ?? '') !== 'exit'
            && !$body['ops'][$n + 1]['dead'] && ($op['op1']['kind'] ?? '') !== 'literal';
        $next = preg_match('/(?:then|otherwise) (B\d+)/', $text, $note) ? $labels[$note[1]] : $shown[$at + 1] ?? null;
        if ($goes_on && (int) $next !== $after_jumps($n + 1)) {
            echo "seed $seed: op $n seems to lead to op $next\n";
        }
    }
}
?>
--EXPECT--
B0 6 ASSIGN
3 ASSIGN_OP
8 INIT_DYNAMIC_CALL
9 SEND_VAL_EX
10 DO_FCALL
11 ASSIGN
1 ECHO
13 RETURN
dead 5 ECHO
