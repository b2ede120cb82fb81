--TEST--
vld report says what to do when PHP lacks zlib
--SKIPIF--
<?php extension_loaded('zlib') && exit('skip needs a PHP without zlib'); ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

show(['report', 'cart.php', '-o', 'report.html']);
var_dump(file_exists('report.html'));
?>
--EXPECTF--
$ vld report cart.php -o report.html
! vld: a report needs PHP's zlib extension, and %s lacks it
! Enable it with extension=zlib in php.ini, or use a PHP that was built with --with-zlib.
[2]
bool(false)
