--TEST--
PHP 8.0 says that it cannot optimize, and labels what it shows instead
--SKIPIF--
<?php
PHP_VERSION_ID < 80100 || die('skip only PHP 8.0 lacks the optimizer');
?>
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$file = scratch_file('a.php', '<?php echo "ran\n";');
$run = run_php(['vld.view' => 'json', 'vld.stage' => 'optimized'], [$file]);
[$message, $dump] = explode("\n", $run->err, 2);
echo $run->out, $message, "\n", decode_json_lines($dump)[0]['stage'], "\n";
try {
    Vld\inspect_file($file, ['stage' => 'optimized']);
} catch (RuntimeException $e) {
    echo $e->getMessage(), "\n";
}
?>
--EXPECTF--
ran
vld: vld.stage: %sa.php is shown as PHP will run it: PHP 8.0 keeps its optimizer inside OPcache: use PHP 8.1 or later, or dump with OPcache enabled
compiled
%SPHP 8.0 keeps its optimizer inside OPcache: use PHP 8.1 or later, or dump with OPcache enabled
