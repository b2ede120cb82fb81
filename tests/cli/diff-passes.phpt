--TEST--
vld diff --passes names each pass that changes something, and leads to the optimized stage
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'a.php' => "<?php\nfunction f(\$a) {\n    \$b = 2;\n    echo (string) 'x';\n    return \$b * 3;\n}",
    'same.php' => '<?php echo 1;',
]);
show(['diff', '--passes', '-U0', 'a.php', 'same.php']);
show(['diff', '--passes', 'same.php']);
show(['diff', '--passes', 'a.php', '--only=g']);
show(['diff', '--passes', '--stage=compiled', 'a.php']);
?>
--EXPECT--
$ vld diff --passes -U0 a.php same.php
=== Pass 1: simple local optimizations ===
Works out the constants, expressions and built-in calls whose values are known.
--- a.php (before pass 1)
+++ a.php (after pass 1)
@@ f @@
-    4      ~1 = CAST (string) "x"
-    4      ECHO ~1
+    4      NOP
+    4      ECHO "x"
=== Pass 5: control flow ===
Drops unreachable blocks, joins the others, and simplifies the ops within each.
--- a.php (before pass 5)
+++ a.php (after pass 5)
@@ f @@
-    4      NOP
@@ f @@
-    6      RETURN null
=== Pass 7: data flow ===
Infers types (passes 6 and 7), propagates constants (8) and drops ops whose results are unused (14).
--- a.php (before pass 7)
+++ a.php (after pass 7)
@@ f @@
-    3      ASSIGN $b, 2
@@ f @@
-    5      ~1 = MUL $b, 3
-    5      RETURN ~1
+    5      RETURN 6
[1]
$ vld diff --passes same.php
$ vld diff --passes a.php --only=g
! vld: nothing is left by --only=g
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
$ vld diff --passes --stage=compiled a.php
! vld: --passes follows the optimizer of this PHP, so it takes no --stage
! Try 'vld diff --help'.
[2]
