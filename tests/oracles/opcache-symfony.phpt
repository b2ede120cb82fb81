--TEST--
Ops, jump targets and edges agree with OPcache's dump and zend_build_cfg() on Symfony
--SKIPIF--
<?php
require __DIR__ . '/../support/corpus.inc';
opcache_settings() || die('skip needs OPcache');
is_dir(SYMFONY) || die('skip needs Symfony');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/opcache.inc';

var_dump(compare_with_opcache(corpus_files(SYMFONY))['ops'] > 500);
?>
--EXPECT--
bool(true)
