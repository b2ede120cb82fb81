--TEST--
vld run: another build of PHP runs unrecorded, and without a word
--SKIPIF--
<?php
require __DIR__ . '/other-php.inc';
otherPhps() !== [] || die('skip needs a second PHP');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';
require __DIR__ . '/other-php.inc';

files([
    'php.php' => STARTS_PHP,
    'child.php' => '<?php echo (int) extension_loaded("vld"), " ", ini_get("precision");',
    'app.php' => '<?php require "php.php"; foreach (array_slice($argv, 1) as $php) { php(["child.php"], $php); }',
]);
[$out, $err] = vld(['run', '-o', 'out.txt', 'app.php', PHP_BINARY, ...otherPhps()], withIniFiles('precision=9'));
echo implode("\n", array_unique(explode("\n", $out))), $err;
?>
--EXPECT--
["1 9","",0]
["0 9","",0]
