--TEST--
PHP 8.0 refuses types, and dumps the rest
--SKIPIF--
<?php PHP_VERSION_ID < 80100 || die('skip needs PHP 8.0'); ?>
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

try {
    Vld\inspect_code('echo 1;', ['types' => true]);
} catch (RuntimeException $error) {
    echo $error->getMessage(), "\n";
}
echo run_php(['vld.types' => 1, 'vld.execute' => 0], ['-r', 'echo 1;'])->err;
?>
--EXPECTF--
PHP 8.0 keeps its type inference inside OPcache: use PHP 8.1 or later
vld: vld.types is refused: PHP 8.0 keeps its type inference inside OPcache: use PHP 8.1 or later
%AECHO%A
