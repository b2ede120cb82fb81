--TEST--
A class lists the same interfaces whether or not the compiler has linked it to its parent
--FILE--
<?php
$records = Vld\inspect_code('class Linked extends Exception {} if ($a) { class Unlinked extends Exception {} }');
echo implode("\n", array_column(array_slice($records, 1), 'signature')), "\n";
?>
--EXPECT--
class Linked extends Exception
class Unlinked extends Exception
