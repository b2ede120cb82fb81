--TEST--
A pool that records leaves no trap in OPcache for another pool, even where a [HOST] section locks opcache.enable
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_sapi('FPM');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

require __DIR__ . '/../support/servers.inc';

scratch_file('index.php', '<?php echo $_GET["n"] ? "yes" : "no", opcache_get_status()["opcache_enabled"] ? " cached" : "";');
$ini = scratch_file('php.ini', "[HOST=localhost]\nopcache.enable=1\n");
$pool = ['vld.record' => 'branches', 'vld.output' => '/dev/null'];
$server = new Server('FPM', opcache_settings() + ['display_errors' => 0, 'log_errors' => 0], 1, $pool, ini: $ini, hasPlainPool: true);
echo $server->get('index.php', 'n=0'), "\n";
echo $server->receive($server->send('index.php', 'n=1', toPlainPool: true)), "\n";
echo $server->get('index.php', 'n=1'), "\n", $server->stop();
?>
--EXPECT--
no
yes cached
yes
vld: vld.record=branches switches off OPcache and its JIT
