--TEST--
php -S dumps each of 1,100 requests, with flat memory
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
is_dir('/proc/self/fd') || die('skip needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

check_many_requests('CLI');
?>
--EXPECT--
answered: 1100
records: {"class":1100,"closure":1100,"error":220,"main":3300,"method":1100}
graphs: 1100
messages: 0
same process and descriptors: true
memory: flat
