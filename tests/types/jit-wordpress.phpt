--TEST--
Types and ranges agree with the JIT's own dump on WordPress
--SKIPIF--
<?php
require __DIR__ . '/jit.inc';
PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1');
need_opcache();
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/jit.inc';

var_dump(compare_with_jit(corpus_files(getenv('VLD_WORDPRESS')))['values'] > 200);
?>
--EXPECT--
bool(true)
