--TEST--
vld find misses no direct call that PHP-Parser sees in WordPress
--SKIPIF--
<?php
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
is_file('/usr/share/php/PhpParser/autoload.php') || die('skip needs PHP-Parser');
$tokenizer = rtrim(PHP_EXTENSION_DIR, "\0") . '/tokenizer.so';
extension_loaded('tokenizer') || is_file($tokenizer) || die('skip needs the tokenizer');
?>
--FILE--
<?php
require __DIR__ . '/compare.inc';

var_dump(compare_with_parser(corpus_files(getenv('VLD_WORDPRESS'))) > 100);
?>
--EXPECT--
bool(true)
