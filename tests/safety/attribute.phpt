--TEST--
Dump-only runs no constructor for the argument of an attribute
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
PHP_VERSION_ID >= 80100 || die('skip needs new in constant expressions');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

// Some releases run it while they compile. The others run it when the attribute is used.
$file = scratch_file('attribute.php', '<?php class A { function __construct() { ' . trap() . ' } }
    #[Attribute(new A)] class B {}
    (new ReflectionClass("B"))->getAttributes()[0]->getArguments();');
foreach (['compiled', 'optimized'] as $stage) {
    check_route($stage, fn ($settings) => run_php($settings + ['vld.stage' => $stage], [$file]));
}
$stopped = run_php(['vld.max_evals' => 0], ['-r', 'eval("?>" . file_get_contents($argv[1]));', $file]);
echo 'in an eval that is stopped: ', sprung(), "\n";
?>
--EXPECT--
compiled: usually runs trap; now runs nothing, dumps 1, exits 0
optimized: usually runs trap; now runs nothing, dumps 1, exits 0
in an eval that is stopped: nothing
