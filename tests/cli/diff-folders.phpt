--TEST--
vld diff pairs the files of two folders by path
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'old/a/x.php' => '<?php echo __DIR__;',
    'new/a/x.php' => '<?php /* Only a comment */ echo __DIR__;',
    'old/a.php' => '<?php echo 1;',
    'new/a.php' => '<?php echo 2;',
    'new/a-new.php' => '<?php function f() {}',
    'old/gone.php' => '<?php',
]);
show(['diff', '-U0', 'old', 'new/']);
show(['diff', 'old', 'new', '--only=f']);
show(['diff', 'old/a', 'new/a']);
show(['diff', '-', 'new/a/x.php'], ['stdin' => '<?php echo __DIR__;']);
show(['diff', 'old', 'new/a.php']);
show(['diff', 'old']);
show(['diff', 'old/a.php', 'missing.php']);
?>
--EXPECT--
$ vld diff -U0 old new/
Added: new/a-new.php
--- old/a.php
+++ new/a.php
@@ {main} @@
-    1      ECHO 1
+    1      ECHO 2
Removed: old/gone.php
[1]
$ vld diff old new --only=f
Added: new/a-new.php
[1]
$ vld diff old/a new/a
$ vld diff - new/a/x.php
$ vld diff old new/a.php
! vld: new/a.php is not a folder, so it cannot be compared with one
! Try 'vld diff --help'.
[2]
$ vld diff old
! vld: give two inputs, or one with --optimizer or --php
! Try 'vld diff --help'.
[2]
$ vld diff old/a.php missing.php
! vld: missing.php: No such file or directory
[2]
