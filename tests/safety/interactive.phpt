--TEST--
Dump-only runs nothing that is typed into php -a
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_extension('readline');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$shell = fn ($settings, $typed) => run(
    php_command($settings + settings_to_load('readline'), ['-a']),
    $typed,
    null,
    ['HOME' => scratch_directory()]
);
check_route('a line', fn ($settings) => $shell($settings, trap() . "\n"));
check_route('after a fatal error', fn ($settings) => $shell($settings, "function strlen() {}\n" . trap() . "\n"));
check_route('prepend', fn ($settings) => $shell($settings + ['auto_prepend_file' => trap_file()], "\n"));
?>
--EXPECTF--
a line: usually runs trap; now runs nothing, dumps 1, exits 0
after a fatal error: usually runs trap; now runs nothing, dumps 1, exits %d
prepend: usually runs trap; now runs nothing, dumps 1, exits 0
