--TEST--
OPcache's code is dumped alike when cold and cached, labelled, and never written to
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

// No built-in function or class, as OPcache treats those differently when it has a file cache.
scratch_file('library.php', '<?php
function twice($n) {
    $factor = 1 + 1;
    return (fn ($i) => $i * $factor)($n);
}
class Counter {
    function sum(int $limit) { for ($i = $sum = 0; $i < $limit; $i++) { $sum += $i; } return $sum; }
}');
$main = scratch_file('main.php', '<?php require __DIR__ . "/library.php"; echo twice((new Counter)->sum(1000));');
mkdir($cache = scratch_directory() . '/cache');
$fileCache = guarded_opcache_settings() + ['opcache.file_cache' => $cache];

foreach (['classic', 'listing', 'json'] as $view) {
    $run = fn ($settings) => run_php($settings + ['vld.view' => $view, 'vld.handlers' => 1], [$main]);
    run(['find', $cache, '-type', 'f', '-delete']);
    $cold = $run(guarded_opcache_settings());
    $results = [
        'filling the file cache' => $run($fileCache),
        'from the file cache' => $run($fileCache),
        'from the file cache only' => $run($fileCache + ['opcache.file_cache_only' => 1]),
    ];
    echo "$view: $cold->out, ", preg_match_all('/\boptimized\b/', $cold->err), " labels\n";
    foreach ($results as $label => $result) {
        echo $result == $cold ? '' : "$label differs: $result->out\n$result->err\n$cold->err";
    }
}

$stages = fn ($settings) => implode(' ', array_unique(array_column(
    bodies_of(decode_json_lines(run_php($settings + opcache_settings() + ['vld.view' => 'json'], [$main])->err)),
    'stage'
)));
echo 'optimizer off: ', $stages(['opcache.optimization_level' => 0]), "\n";
echo 'too young to cache: ', $stages(['opcache.file_update_protection' => 1000]), "\n";
echo 'disabled: ', $stages(['opcache.enable_cli' => 0]), "\n";
echo 'asked for compiled: ', $stages(['vld.stage' => 'compiled']), "\n";

$preload = preload_settings(scratch_file('preload.php', '<?php function early() { $a = 1; return $a + 1; }'));
$dump = run_php($preload + ['vld.view' => 'json', 'vld.only' => 'early,Counter::sum'], [$main])->err;
echo 'preloading: ', names_and_stages($dump);
?>
--EXPECT--
classic: 999000, 5 labels
listing: 999000, 5 labels
json: 999000, 5 labels
optimizer off: compiled
too young to cache: compiled
disabled: compiled
asked for compiled: compiled
preloading: early (compiled), Counter::sum (optimized)
