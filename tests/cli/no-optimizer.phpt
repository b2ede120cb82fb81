--TEST--
A stage that this PHP cannot produce is refused once
--SKIPIF--
<?php
PHP_VERSION_ID < 80100 || die('skip only PHP 8.0 lacks the optimizer');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

tree('src', 3);
show(['dump', '--stage=optimized', 'src']);
?>
--EXPECTF--
$ vld dump --stage=optimized src
! vld: %s8.1%s
[2]
