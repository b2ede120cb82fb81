--TEST--
Nothing at all runs once vld.max_evals has stopped a script
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$wrapper = 'class W { public $context; function stream_open() { return true; } function stream_close() { %s } }
    stream_wrapper_register("ww", "W"); $stream = fopen("ww://", "r");';
$scripts = [
    'shutdown function' => 'register_shutdown_function(function () { TRAP }); STOP',
    'appended file' => 'STOP',
    'destructor' => '$d = new D; STOP',
    'destructor of a shutdown argument' => 'register_shutdown_function("is_object", new D); STOP',
    'destructor in a cycle' => '$d = new D; $d->self = $d; unset($d); STOP',
    'finally' => 'try { STOP } finally { TRAP }',
    'catch' => 'try { eval("if ("); } catch (Throwable $e) { TRAP }',
    'generator' => 'function g() { try { yield; } finally { TRAP } } $g = g(); $g->current(); STOP',
    'output callback' => 'ob_start(function () { TRAP }); STOP',
    'output callback for a warning' => 'ob_start(function () { TRAP }, 1); WARN',
    'error handler' => 'set_error_handler(function () { TRAP }); WARN',
    'deprecation handler' => 'set_error_handler(function () { TRAP }); eval("function f(\$a = 1, \$b) {}");',
    'exception handler' => 'set_exception_handler(function () { TRAP }); eval("if (");',
    'header callback' => 'header_register_callback(function () { TRAP }); STOP',
    'tick function' => 'declare(ticks=1) { register_tick_function(function () { TRAP }) && eval(";"); }',
    'stream wrapper' => sprintf($wrapper, 'TRAP') . ' STOP',
    'stream filter' => 'class F extends php_user_filter { function onClose(): void { TRAP } }
        stream_filter_register("f", "F"); stream_filter_append($stream = tmpfile(), "f"); STOP',
    'from a shutdown function' => 'register_shutdown_function(function () { STOP });
        register_shutdown_function(function () { TRAP });',
    'from a destructor' => 'class E { function __destruct() { STOP } } $d = new D; $e = new E;',
    'from an output callback' => 'ob_start(function () { TRAP }); ob_start(function () { STOP }); ob_end_flush();',
    'from an error handler' => 'set_error_handler(function () { STOP }); echo $none; TRAP',
    'from a sort' => '$a = [1, 2]; usort($a, function () { STOP return 0; }); TRAP',
    'from a fiber' => 'function f() { try { STOP } finally { TRAP } }
        class_exists("Fiber") ? (new Fiber("f"))->start() : f();',
];
foreach ($scripts as $label => $script) {
    $file = scratch_file('script.php', strtr("<?php class D { public \$self; function __destruct() { TRAP } } $script", [
        'TRAP' => trap(),
        'STOP' => 'eval(";");',
        'WARN' => 'eval("switch (1) { case 1: continue; }");',
    ]));
    $settings = ['display_errors' => 1] + ($label === 'appended file' ? ['auto_append_file' => trap_file()] : []);
    run_php($settings, [$file]);
    sprung() === 'trap' || print("$label: does not run anyway\n");

    $result = run_php($settings + ['vld.max_evals' => 0], [$file]);
    $outcome = [sprung(), $result->status, substr_count($result->err, 'vld: stopped before eval 1')];
    echo $outcome === ['nothing', 0, 1] ? '' : "$label: " . json_encode($outcome) . " $result->out\n";
}
echo count($scripts), " scripts\n";
?>
--EXPECT--
23 scripts
