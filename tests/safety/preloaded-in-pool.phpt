--TEST--
A dump-only pool calls no output handler that the server has preloaded
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('FPM');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

require __DIR__ . '/../support/servers.inc';

$handler = scratch_file('handler.php', '<?php function handler($text) { ' . trap('handler') . ' return $text; }');
scratch_file('empty.php', '');
$settings = preload_settings($handler) + ['output_handler' => 'handler'];
check_route('pool', fn ($pool) => request_thrice(new Server('FPM', $settings, 1, $pool), 'empty.php'));
?>
--EXPECT--
pool: usually runs handler; now runs nothing, dumps 0, exits 0
