--TEST--
A file that OPcache's file cache loads anew for each include is one body
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

scratch_file('part.php', '<?php $sum += 1;');
$settings = ['opcache.file_cache_only' => 1, 'opcache.file_cache' => scratch_directory(), 'vld.only' => 'part.php'];
show_calls(record('calls', 'for ($sum = 0; $sum < 1000;) { require "part.php"; }', opcache_settings() + $settings));
?>
--EXPECT--
{main} 1000 {main}:1*1000
