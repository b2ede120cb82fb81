--TEST--
php-fpm dumps each of 1,100 requests from OPcache, with flat memory
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
need_sapi('FPM');
need_opcache();
is_dir('/proc/self/fd') || die('skip needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

check_many_requests('FPM', guarded_opcache_settings());
?>
--EXPECT--
answered: 1100
records: {"class":1100,"closure":1100,"error":220,"main":3300,"method":1100}
graphs: 1100
messages: 0
same process and descriptors: true
memory: flat
