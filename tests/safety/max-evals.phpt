--TEST--
vld.max_evals runs the first evals, and dumps the next without running it
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$code = trap('3');
foreach ([2, 1] as $layer) {
    $code = trap($layer) . " eval(base64_decode('" . base64_encode($code) . "'));";
}
$code = 'eval(' . var_export($code, true) . ');' . trap('after');
$file = scratch_file('packed.php', "<?php $code");
foreach ([0, 1, 2, 3, 'many'] as $limit) {
    $result = run_php(['vld.max_evals' => $limit], [$file]);
    echo "$limit: runs ", sprung(), '; dumps ', substr_count($result->err, 'filename:'), "; exits $result->status\n";
    preg_match_all('/^vld: .*\n/m', $result->err, $messages);
    echo without_scratch(implode($messages[0]));
}
run_php(['vld.max_evals' => 1], ['-r', $code]);
echo '-r is no eval: ', sprung(), "\n";
echo run_php(['vld.max_evals' => 0, 'vld.exclude' => '*'], ['-r', 'eval("if (");'])->err;
?>
--EXPECT--
0: runs nothing; dumps 2; exits 0
vld: stopped before eval 1 could run (vld.max_evals=0): DIR/packed.php(1) : eval()'d code
1: runs 1; dumps 3; exits 0
vld: stopped before eval 2 could run (vld.max_evals=1): DIR/packed.php(1) : eval()'d code(1) : eval()'d code
2: runs 1, 2; dumps 4; exits 0
vld: stopped before eval 3 could run (vld.max_evals=2): DIR/packed.php(1) : eval()'d code(1) : eval()'d code(1) : eval()'d code
3: runs 1, 2, 3, after; dumps 4; exits 0
many: runs nothing; dumps 2; exits 0
vld: vld.max_evals must be a whole number from 0 to 2147483647, not "many"; using 0
vld: stopped before eval 1 could run (vld.max_evals=0): DIR/packed.php(1) : eval()'d code
-r is no eval: 1
vld: this eval does not compile: Unclosed '('
vld: stopped before eval 1 could run (vld.max_evals=0): Command line code(1) : eval()'d code
vld: nothing was dumped: vld.only and vld.exclude leave none of the code that was loaded
