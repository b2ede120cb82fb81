--TEST--
A phar's stub and files are dumped with their source, with and without OPcache
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_extension('phar');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

mkdir($cache = scratch_directory() . '/cache');
$cached = guarded_opcache_settings() + ['opcache.file_cache' => $cache, 'opcache.validate_timestamps' => 0];
$stub = 'require "phar://" . $argv[0] . "/inner.php"; echo inner(), (int) tmpfile();';
foreach (['app.phar', 'app.phar.tar', 'app.phar.zip'] as $name) {
    $path = scratch_phar($name, $stub, ['inner.php' => "<?php\nfunction inner() {\n    return 'inside';\n}"]);
    foreach (['alone' => [], 'cached' => $cached] as $label => $company) {
        $company += settings_to_load('phar');
        run_php($company, [$path]);
        $plain = run_php($company, [$path]);
        foreach (['', 'compiled', 'optimized'] as $stage) {
            $dumped = run_php($company + ['vld.view' => 'listing', 'vld.stage' => $stage], [$path]);
            compare_runs("$name, $label, $stage", $plain, $dumped);
            // A cached stub is shown without its source where that is packed.
            $complete = str_contains($dumped->err, "3 |     return 'inside';")
                && (str_contains($dumped->err, "1 | <?php $stub") || ($label === 'cached' && $name !== 'app.phar'))
                && !str_contains($dumped->err, 'stub.php')
                && substr_count($dumped->err, 'INCLUDE_OR_EVAL') === 1;
            echo $complete ? '' : "$name, $label, $stage:\n" . substr($dumped->err, 0, 600) . "\n";
        }
    }
    echo "$name: ", rtrim($plain->out, '0..9'), "\n";
}
?>
--EXPECT--
app.phar: inside
app.phar.tar: inside
app.phar.zip: inside
