--TEST--
Recursion goes as deep as without us
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_zend_allocator();
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

// It ends at the memory limit, far beyond what the C stack would hold.
$calls = 'function down($depth) { echo $depth % 1000 ? "" : "."; down($depth + 1); } down(1);';
$evals = 'function down($n) { return $n % 500 ? down($n - 1) : ($n ? eval("return down($n - 1);") : "ok"); }
    echo down(200000);';
$settings = ['memory_limit' => '32M', 'display_errors' => 0];
$plain = run_php($settings, ['-r', $calls]);
var_dump(strlen($plain->out) > 150);
foreach (['classic', 'listing', 'json'] as $view) {
    compare_runs($view, $plain, run_php($settings + ['vld.view' => $view], ['-r', $calls]));
}
echo run_php(['vld.active' => 1, 'vld.output' => '/dev/null'], ['-r', $evals])->out, "\n";
?>
--EXPECT--
bool(true)
ok
