--TEST--
vld run --types and --frame show beside what ran
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1 for the optimizer');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files(['app.php' => '<?php function f(int $n) { return $n / 2; } f(1);']);
echo preg_match('/ ran .* DIV .*int\|float/', vld(['run', '--types', 'app.php'])[1]), "\n";
echo substr_count(vld(['run', '--frame', '--view=json', '--only=f', 'app.php'])[1], '"frame":'), "\n";
show(['run', '--types', '-o', 'lcov.info', 'app.php']);
?>
--EXPECT--
1
1
$ vld run --types -o lcov.info app.php
! vld: the lcov view has no --types: choose --view=listing or --view=json
! Try 'vld run --help'.
[2]
