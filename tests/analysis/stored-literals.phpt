--TEST--
The optimized stage has the handlers that OPcache picks for the literals that it stores
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
?>
--FILE--
<?php
$ops = Vld\inspect_code('f([1, 2]);', ['stage' => 'optimized', 'handlers' => true])[0]['ops'];
echo array_column($ops, 'handler', 'opcode')['SEND_VAL_EX']['name'], "\n";
?>
--EXPECT--
ZEND_SEND_VAL_EX_SIMPLE_SPEC_CONST
