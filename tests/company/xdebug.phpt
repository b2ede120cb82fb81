--TEST--
Xdebug works beside us, whichever is loaded first
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
settings_to_load('xdebug', 'zend_extension') || die('skip needs Xdebug');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$library = scratch_file('library.php', "<?php\nfunction f(\$a) {\nif (\$a) {\nreturn 1;\n}\nreturn 2;\n}");
$main = scratch_file('main.php', '<?php
    xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE | XDEBUG_CC_BRANCH_CHECK);
    require __DIR__ . "/library.php";
    echo eval("return f(1);"), $undefined, json_encode(xdebug_get_code_coverage());');
$xdebug = setting_arguments(settings_to_load('xdebug', 'zend_extension'));
// Without opcache.protect_memory, as Xdebug itself writes to cached code.
$opcache = setting_arguments(opcache_settings());
$orders = [
    'Xdebug first' => [...$xdebug, ...extension_arguments()],
    'Xdebug last' => [...extension_arguments(), ...$xdebug],
    'OPcache, vld, Xdebug' => [...$opcache, ...extension_arguments(), ...$xdebug],
    'Xdebug, vld, OPcache' => [...$xdebug, ...extension_arguments(), ...$opcache],
];
$withoutFigures = fn ($result) => (object) [
    'out' => preg_replace('/^ +[\d.]+ +\d+ /m', '', $result->out),
    'status' => $result->status,
];
foreach ($orders as $label => $order) {
    $run = fn ($settings, $file) => run(
        [PHP_BINARY, '-n', ...$order, ...setting_arguments($settings + ['xdebug.mode' => 'develop,coverage']), $file]
    );
    $plain = $run([], $main);
    echo str_contains($plain->out, '"branches"') ? '' : $plain->out;
    foreach (['', 'compiled', 'optimized'] as $stage) {
        $dumped = $run(['vld.view' => 'json', 'vld.stage' => $stage, 'vld.handlers' => 1], $main);
        compare_runs("$label, $stage", $withoutFigures($plain), $withoutFigures($dumped));
        $names[$stage] = implode(' ', array_column(decode_json_lines($dumped->err), 'name'));
    }
    echo implode(' / ', array_unique($names)), "\n";
    check_route($label, fn ($settings) => $run($settings, trap_file()));
    $stopped = scratch_file('stopped.php', '<?php set_error_handler(fn () => ' . rtrim(trap(), ';') . ');
        eval("function f(\$a = 1, \$b) {}");');
    check_route('  stopped', fn ($settings) => $run($settings, $stopped), ['vld.max_evals' => 0]);
}
?>
--EXPECT--
{main} {main} f {main}
Xdebug first: usually runs trap; now runs nothing, dumps 1, exits 0
  stopped: usually runs trap; now runs nothing, dumps 1, exits 0
{main} {main} f {main}
Xdebug last: usually runs trap; now runs nothing, dumps 1, exits 0
  stopped: usually runs trap; now runs nothing, dumps 1, exits 0
{main} {main} f {main}
OPcache, vld, Xdebug: usually runs trap; now runs nothing, dumps 1, exits 0
  stopped: usually runs trap; now runs nothing, dumps 1, exits 0
{main} {main} f {main}
Xdebug, vld, OPcache: usually runs trap; now runs nothing, dumps 1, exits 0
  stopped: usually runs trap; now runs nothing, dumps 1, exits 0
