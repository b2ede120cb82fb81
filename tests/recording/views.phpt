--TEST--
The results in the listing, the classic view, the graph and JSON
--FILE--
<?php
require __DIR__ . '/recording.inc';

$script = scratch_file('main.php', <<<'PHP'
    <?php
    function grade($score)
    {
        if ($score >= 90) {
            return 'A';
        }
        return 'B';
        echo 'never';
    }
    grade(1);
    register_shutdown_function('grade', 2);
    PHP);
$settings = ['vld.record' => 'calls,branches', 'vld.only' => 'grade', 'vld.max_paths' => 0];
$graph = ['vld.save_paths' => 1, 'vld.save_dir' => scratch_directory()];
echo without_scratch(run_php($settings + $graph + ['vld.view' => 'listing'], [$script])->err);
echo without_scratch(strstr(run_php($settings, [$script])->err, 'block: '));

$dot = without_scratch(file_get_contents(scratch_directory() . '/paths.dot'));
preg_match_all('/^  label=.*|B\d +lines? [\d-]+ +[a-z ]+|g0_b0 -> .*|dead: [^\\\\]*/m', $dot, $parts);
echo implode("\n", $parts[0]), "\n";
echo json_encode(record_file('branches', $script)->bodies[1]['coverage']), "\n";

$stops = run_php(['vld.record' => 'branches', 'vld.view' => 'listing'], ['-r', 'echo 1 % $argc[0]; echo "after";']);
preg_match_all('/^(    ran|not run) .*(MOD|ECHO).*/m', $stops->err, $rows);
echo implode("\n", $rows[0]), "\n";
?>
--EXPECT--
function grade($score)    DIR/main.php:2-9
  7 ops, 3 blocks, complexity 2, at least 2 paths, compiled
  2 calls, 2 of 3 lines ran, 1 of 2 branches taken
    1 from {main} at DIR/main.php:10
    1 from PHP itself

    2 | function grade($score)
    ran B0        0  $score = RECV arg 1
    4 |     if ($score >= 90) {
    ran           1  ~1 = IS_SMALLER_OR_EQUAL (fused with JMPZ) 90, $score
    ran           2  JMPZ ~1, B2                                   ; never taken: true
    5 |         return 'A';
not run B1        3  RETURN "A"
    7 |     return 'B';
    ran B2        4  RETURN "B"
    8 |     echo 'never';
        dead      5  ECHO "never"                                  ; after the return on line 7
    9 | }
        filler    6  RETURN null

           calls       lines ran  branches taken
               2          2 of 3          1 of 2  grade    DIR/main.php:2-9
               2          2 of 3          1 of 2  in all

What the run left out:
DIR/main.php:4: grade: never taken: true
DIR/main.php:5: grade: lines not run: 5
block: #  0; ran: yes; taken: 4; not taken: 3
block: #  3; ran: no; not taken: -2
block: #  4; ran: yes; taken: -2
coverage: blocks: 2 of 3; branches: 1 of 2; function: grade
lines: 2 of 3; not run: 5; function: grade
End of function grade

calls: 2; function: grade; declared: DIR/main.php:2-9
caller: 1; function: grade; from: {main} at DIR/main.php:10
caller: 1; function: grade; from: PHP itself
  label="grade\lDIR/main.php:2-9, compiled\l2 calls, 2 of 3 lines ran, 1 of 2 branches taken\l1 from {main} at DIR/main.php:10\l1 from PHP itself\l";
B0   lines 2-4   ran
g0_b0 -> g0_b1 [color="#1a7f37", label=" true"] [style=dotted];
g0_b0 -> g0_b2 [color="#cf222e", label=" false"] [penwidth=2];
B1   line 5   did not run
B2   line 7   ran
dead: after the return on line 7
{"lines":{"covered":2,"total":3},"branches":{"covered":1,"total":2}}
    ran           1  ~2 = MOD 1, ~1                                ; never got past here
not run           2  ECHO ~2
not run           3  ECHO "after"
