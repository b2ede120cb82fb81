--TEST--
A file that overflows the compiler's stack costs one worker, not the run
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'src/1.php' => '<?php echo "before";',
    'src/2.php' => '<?php $a = $b' . str_repeat('->c', 1_000_000) . ';',
    'src/3.php' => '<?php echo "after";',
    'src/4.php' => '<?php echo "last";',
]);
showEchoes(['dump', '-j1', 'src']);
?>
--EXPECTF--
$ vld dump -j1 src
ECHO "before"
ECHO "after"
ECHO "last"
! vld: src/2.php%s stack %s
[2]
