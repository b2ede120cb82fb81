--TEST--
vld diff --handlers shows an op whose handler alone has changed, and needs no other program
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => '<?php function f(float $a, float $b) { return $a + $b; }']);
show(['diff', '--optimizer', 'a.php'], [], '/ADD/');
show(['diff', '--optimizer', '--handlers', 'a.php'], ['env' => ['PATH' => '/nowhere']], '/ADD/');
?>
--EXPECTF--
$ vld diff --optimizer a.php
     1      ~1 = ADD $a, $b
[1]
$ vld diff --optimizer --handlers a.php
-    1      ~1 = ADD $a, $b  ; %SADD_SPEC_%s
+    1      ~1 = ADD $a, $b  ; %SADD_DOUBLE_SPEC_%s
[1]
