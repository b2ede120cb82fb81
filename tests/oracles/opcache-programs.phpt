--TEST--
Ops, jump targets and edges agree with OPcache's dump and zend_build_cfg() on generated programs and the cases
--SKIPIF--
<?php
require __DIR__ . '/../support/corpus.inc';
opcache_settings() || die('skip needs OPcache');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/opcache.inc';

var_dump(compare_with_opcache([...array_map('program_file', program_seeds(60)), ...case_files()])['ops'] > 500);
?>
--EXPECT--
bool(true)
