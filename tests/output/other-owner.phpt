--TEST--
A dump is not added to another user's file
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
is_root() || die('skip needs root, to give a file away');
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

chown($file = scratch_file('dump', ''), 65534);
echo without_scratch(run_php(['vld.active' => 1, 'vld.output' => $file], ['-r', ';'])->err);
var_dump(file_get_contents($file));
?>
--EXPECT--
vld: cannot write DIR/dump: it belongs to another user
string(0) ""
