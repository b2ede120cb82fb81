--TEST--
Branch and path lines, and what vld.max_paths leaves out
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$file = scratch_file('a.php', <<<'PHP'
<?php
try {
    if ($a) { return; }
    while ($b) { echo 1; }
} finally {
    echo 2;
}
PHP);
foreach ([256, 2, 0] as $limit) {
    $dump = run_php(['vld.execute' => 0, 'vld.max_paths' => $limit], [$file])->err;
    preg_match_all($limit === 256 ? '/^(branch:|path).*/m' : '/^path.*/m', $dump, $lines);
    echo implode("|\n", $lines[0]), "|\n\n";
}
$dump = run_php(['vld.execute' => 0], ['-r', str_repeat('if ($a) echo 1;', 70)])->err;
echo strstr($dump, 'paths:');
?>
--EXPECT--
branch: #  0; line:     3-    3; sop:     0; eop:     0; out0:   1; out1:   3|
branch: #  1; line:     3-    3; sop:     1; eop:     1; out0:   8|
branch: #  2; line:     3-    3; sop:     2; eop:     2; out0:  -2|
branch: #  3; line:     4-    4; sop:     3; eop:     3; out0:   5|
branch: #  4; line:     4-    4; sop:     4; eop:     4; out0:   5|
branch: #  5; line:     4-    4; sop:     5; eop:     5; out0:   6; out1:   4|
branch: #  6; line:     5-    5; sop:     6; eop:     6; out0:   8|
branch: #  7; line:     5-    5; sop:     7; eop:     7; out0:  10|
branch: #  8; line:     6-    6; sop:     8; eop:     9; out0:   2; out1:   7; out2:  -2|
branch: # 10; line:     7-    7; sop:    10; eop:    10; out0:  -2|
path #1: 0, 1, 8, 2, |
path #2: 0, 3, 5, 6, 8, 7, 10, |
path #3: 0, 3, 5, 4, 5, 6, 8, 7, 10, |
path #4: 8, |

path #1: 0, 1, 8, 2, |
path #2: 0, 3, 5, 6, 8, 7, 10, |
paths: first 2 of at least 3|

paths: first 0 of at least 3|

paths: first 256 of at least 9223372036854775807
