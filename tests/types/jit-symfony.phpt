--TEST--
Types and ranges agree with the JIT's own dump on Symfony
--SKIPIF--
<?php
require __DIR__ . '/jit.inc';
PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1');
need_opcache();
is_dir(SYMFONY) || die('skip needs Symfony');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/jit.inc';

var_dump(compare_with_jit(corpus_files(SYMFONY))['values'] > 200);
?>
--EXPECT--
bool(true)
