--TEST--
Dump-only runs nothing in phpdbg
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('PHPDBG');
need_zend_allocator();
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$declares = scratch_file('declares.php', '<?php function f() { ' . trap() . ' }');
$routes = [
    '-rr' => [['-rr', $file], ''],
    'run' => [[$file], "run\nquit\n"],
    'run twice' => [[$file], "run\nrun\nquit\n"],
    'step' => [[$file], "break 1\nrun\nstep\ncontinue\nquit\n"],
    'ev' => [[], 'ev ' . trap() . "\nquit\n"],
    'stdin' => [['-rr', '-s', 'END'], '<?php ' . trap() . "\nEND\n"],
    'a call' => [[$declares], "ev f();\nquit\n"],
];
foreach ($routes as $label => [$arguments, $typed]) {
    check_route($label, fn ($settings) => run(
        php_command($settings, ['-q', '-I', ...$arguments], sapi_binary('PHPDBG')),
        $typed,
        scratch_directory()
    ));
}
?>
--EXPECTF--
-rr: usually runs trap; now runs nothing, dumps 1, exits 0
run: usually runs trap; now runs nothing, dumps %d, exits 0
run twice: usually runs trap; now runs nothing, dumps %d, exits 0
step: usually runs trap; now runs nothing, dumps %d, exits 0
ev: usually runs trap; now runs nothing, dumps 1, exits 0
stdin: usually runs trap; now runs nothing, dumps 1, exits 0
a call: usually runs trap; now runs nothing, dumps 1, exits 0
