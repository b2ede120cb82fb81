--TEST--
A full disk gives one message
--SKIPIF--
<?php
file_exists('/dev/full') || die('skip needs /dev/full');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

show(['dump', '-r', 'echo 1;', '-r', 'echo 2;', '-o', '/dev/full']);
?>
--EXPECT--
$ vld dump -r echo 1; -r echo 2; -o /dev/full
! vld: cannot write /dev/full: No space left on device
[2]
