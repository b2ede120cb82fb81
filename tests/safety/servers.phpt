--TEST--
Dump-only runs nothing in a server, on the first request or a later one
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('CGI');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

require __DIR__ . '/../support/servers.inc';

trap_file();
foreach (['CLI', 'CGI'] as $kind) {
    check_route($kind, fn ($settings) => request_thrice(new Server($kind, $settings), 'trap.php'));
    $jit = jit_settings('function');
    check_route("$kind, JIT", fn ($settings) => request_thrice(new Server($kind, $settings + $jit), 'trap.php'));
}
?>
--EXPECT--
CLI: usually runs trap; now runs nothing, dumps 3, exits 0
CLI, JIT: usually runs trap; now runs nothing, dumps 3, exits 0
CGI: usually runs trap; now runs nothing, dumps 3, exits 0
CGI, JIT: usually runs trap; now runs nothing, dumps 3, exits 0
