--TEST--
Dump-only runs nothing through OPcache, its JIT or preloading, and leaves the cache usable
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$empty = scratch_file('empty.php', '');
mkdir($cache = scratch_directory() . '/cache');
$fileCache = guarded_opcache_settings() + ['opcache.file_cache' => $cache];
$handler = scratch_file('handler.php', '<?php function handler($text) { ' . trap('handler') . ' return $text; }');
$routes = [
    'cold' => [guarded_opcache_settings(), $file],
    'cached' => [guarded_opcache_settings() + ['auto_prepend_file' => $file], $file],
    'file cache' => [$fileCache, $file],
    'file cache only' => [$fileCache + ['opcache.file_cache_only' => 1], $file],
    'function JIT' => [jit_settings('function'), $file],
    'tracing JIT' => [jit_settings('tracing'), $file],
    'preload' => [preload_settings($file), $empty],
    'preloaded output handler' => [preload_settings($handler) + ['output_handler' => 'handler'], $empty],
];
foreach ($routes as $label => [$route, $script]) {
    check_route($label, fn ($settings) => run_php($settings + $route, [$script]));
}

$later = trap_file('later');
run_php(['vld.execute' => 0] + $fileCache, [$later]);
run_php($fileCache, [$later]);
echo 'from the cache that dump-only filled: ', sprung(), "\n";
?>
--EXPECT--
cold: usually runs trap; now runs nothing, dumps 1, exits 0
cached: usually runs trap; now runs nothing, dumps 2, exits 0
file cache: usually runs trap; now runs nothing, dumps 1, exits 0
file cache only: usually runs trap; now runs nothing, dumps 1, exits 0
function JIT: usually runs trap; now runs nothing, dumps 1, exits 0
tracing JIT: usually runs trap; now runs nothing, dumps 1, exits 0
preload: usually runs trap; now runs nothing, dumps 1, exits 0
preloaded output handler: usually runs handler; now runs nothing, dumps 1, exits 0
from the cache that dump-only filled: later
