--TEST--
vld_arginfo.h was made from the current stub; if not, run php build/gen_stub.php vld.stub.php, as make never does
--FILE--
<?php
preg_match('/Stub hash: (\w+)/', file_get_contents(__DIR__ . '/../../vld_arginfo.h'), $hash);
var_dump($hash[1] === sha1_file(__DIR__ . '/../../vld.stub.php'));
?>
--EXPECT--
bool(true)
