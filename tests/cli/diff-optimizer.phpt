--TEST--
vld diff --optimizer, and --stage
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => "<?php\nfunction f(\$a) {\n    \$b = 2;\n    echo -\$a, -\$a;\n    return \$b * 3;\n}"]);
show(['diff', '--optimizer', 'a.php']);
show(['diff', '--stage=optimized', '-r', 'function f() { $a = 2; return $a; }', '-r', 'function f() { return 2; }']);
show(['dump', '--stage=optimized', '--only=f', 'a.php'], [], '/RETURN/');
?>
--EXPECTF--
$ vld diff --optimizer a.php
--- a.php (compiled)
+++ a.php (optimized)
@@ f @@
     2  function f($a)
     2      $a = RECV arg 1
-    3      ASSIGN $b, 2
     4      ~1 = MUL $a, -1
     4      ECHO ~1
     4      ~2 = MUL $a, -1
     4      ECHO ~2
-    5      ~3 = MUL $b, 3
-    5      RETURN ~3
-    6      RETURN null
+    5      RETURN 6
[1]
$ vld diff --stage=optimized -r function f() { $a = 2; return $a; } -r function f() { return 2; }
$ vld dump --stage=optimized --only=f a.php
%sRETURN 6
