--TEST--
A script sees the same ids, names, errors and files in every view and stage
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

scratch_file('library.php', '<?php
    declare(unknown=1);
    interface I { const C = [1, PHP_INT_SIZE, self::D]; const D = 2; }
    function f($a = [I::C, 1.5], $b = PHP_EOL) { static $s = [I::D]; return new class implements I {}; }
    return fn () => $_SERVER;');
$file = scratch_file('main.php', '<?php
    set_error_handler(function ($type, $message) { echo "handled: $message\n"; });
    spl_autoload_register(function ($class) { echo "autoload: $class\n"; });
    $kept = [new stdClass, new stdClass, new stdClass];
    unset($kept[1]);
    $closure = require __DIR__ . "/library.php";
    try { eval("if ("); } catch (ParseError $error) { echo spl_object_id($error), "\n"; }
    $object = eval("return new class { public \$p = Missing::class; };");
    echo json_encode([
        spl_object_id($closure), spl_object_id($object), spl_object_id(new stdClass), (int) tmpfile(),
        (int) stream_context_get_default(), count(get_resources()), get_class($object), get_class(f()),
        get_included_files(), get_defined_functions()["user"], count(get_declared_classes()), array_keys($GLOBALS),
        error_get_last(), ini_get("memory_limit"), gc_status()["runs"], gc_enabled(), getcwd(), umask(), 0.1 + 0.2,
    ]);
    exit(3);');
mkdir($cache = scratch_directory() . '/cache');
$companies = ['alone' => []];
if (opcache_settings()) {
    $companies['cached'] = opcache_settings() + ['opcache.file_cache' => $cache, 'opcache.file_cache_only' => 1];
}
foreach ($companies as $label => $company) {
    run_php($company, [$file]);
    $plain = run_php($company, [$file]);
    echo $plain->status === 3 ? '' : $plain->out;
    foreach (['classic', 'listing', 'json'] as $view) {
        foreach (['compiled', 'optimized'] as $stage) {
            $settings = ['vld.view' => $view, 'vld.stage' => $stage, 'vld.handlers' => 1, 'vld.save_paths' => 1];
            $dumped = run_php($company + $settings + ['vld.save_dir' => scratch_directory()], [$file]);
            compare_runs("$label, $view, $stage", $plain, $dumped);
            echo str_contains($dumped->err, 'library.php') ? '' : "$label, $view, $stage: no dump\n";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
