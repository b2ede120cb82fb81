--TEST--
No session handler runs once vld.max_evals has stopped a script
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_extension('session');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$scripts = [
    'save handler' => 'class H extends SessionHandler { function close(): bool { TRAP return true; } }
        session_set_save_handler(new H, false); session_start();',
    '__serialize' => 'class S { function __serialize() { TRAP return []; } } session_start(); $_SESSION["s"] = new S;',
];
foreach ($scripts as $label => $script) {
    $arguments = ['-r', str_replace('TRAP', trap(), $script) . ' eval(";");'];
    $route = fn ($settings) => run_php($settings + ['session.save_path' => scratch_directory()], $arguments);
    check_route($label, $route, ['vld.max_evals' => 0]);
}
?>
--EXPECTF--
save handler: usually runs trap; now runs nothing, dumps 1, exits 0
__serialize: usually runs trap; now runs nothing, dumps 1, exits %d
