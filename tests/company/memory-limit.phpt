--TEST--
A script that only just fits its memory_limit fits in every view and stage
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_zend_allocator();
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$function = fn ($n) => "function f$n(\$a = [X, $n]) { " . str_repeat('if ($a > 1) { $a = [$a, "text"]; }', 8) . " }\n";
scratch_file('library.php', '<?php ' . implode(array_map($function, range(1, 500))));

// The string takes all that the limit leaves, and the next one shows that the limit is still in force.
$main = scratch_file('main.php', '<?php require __DIR__ . "/library.php";
    echo $room = $argv[1] ?? 16 * 1024 * 1024 - memory_get_usage(true) - 4096;
    $all = str_repeat("x", $room);
    echo " fits";
    $more = str_repeat("x", 2 * 1024 * 1024);
    echo " and more";');
mkdir($cache = scratch_directory() . '/cache');
$companies = ['alone' => []];
if (opcache_settings()) {
    $companies['cached'] = opcache_settings() + ['opcache.file_cache' => $cache];
}
foreach ($companies as $label => $company) {
    $company += ['memory_limit' => '16M', 'display_errors' => 0];
    run_php($company, [$main]);
    $plain = run_php($company, [$main]);
    echo str_ends_with($plain->out, ' fits') ? '' : "$label: $plain->out\n";
    foreach (['classic', 'listing', 'json'] as $view) {
        foreach (['compiled', 'optimized'] as $stage) {
            $settings = ['vld.view' => $view, 'vld.stage' => $stage, 'vld.output' => '/dev/null', 'vld.max_paths' => 4];
            compare_runs("$label, $view, $stage", $plain, run_php($company + $settings, [$main, (int) $plain->out]));
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
