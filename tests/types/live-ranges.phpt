--TEST--
Live ranges agree with OPcache's dump on WordPress
--SKIPIF--
<?php
require __DIR__ . '/jit.inc';
need_opcache();
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/jit.inc';

var_dump(compare_live_ranges(corpus_files(getenv('VLD_WORDPRESS'))) > 200);
?>
--EXPECT--
bool(true)
