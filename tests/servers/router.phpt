--TEST--
php -S writes vld.output=- to its console, and skips the prepended file after a router
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

scratch_file('router.php', '<?php return false;');
scratch_file('index.php', '<?php echo "page";');
$settings = ['vld.view' => 'json', 'vld.output' => '-', 'vld.skip_prepend' => 1];
$settings['auto_prepend_file'] = scratch_file('prepend.php', '<?php echo "";');
$server = new Server('CLI', $settings, router: 'router.php');
echo $server->get('index.php'), "\n";
preg_match_all('/"file":"[^"]*?(\w+\.php)"/', $server->stop(), $files);
echo implode(' ', $files[1]), "\n";
?>
--EXPECT--
page
router.php index.php
