--TEST--
Dump-only runs nothing in php-fpm, whether php.ini or the pool asks for it
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('FPM');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

require __DIR__ . '/../support/servers.inc';

trap_file();
$serve = fn ($settings, $pool = []) => request_thrice(new Server('FPM', $settings, 1, $pool), 'trap.php');
check_route('php.ini', $serve);
check_route('JIT', fn ($settings) => $serve($settings + jit_settings('function')));
check_route('pool', fn ($settings) => $serve([], $settings));
check_route('pool, wrong value', fn ($settings) => $serve([], $settings), ['vld.execute' => 'never']);
?>
--EXPECT--
php.ini: usually runs trap; now runs nothing, dumps 3, exits 0
JIT: usually runs trap; now runs nothing, dumps 3, exits 0
pool: usually runs trap; now runs nothing, dumps 3, exits 0
pool, wrong value: usually runs trap; now runs nothing, dumps 3, exits 0
