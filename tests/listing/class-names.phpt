--TEST--
Class names that are only known at run time, and constants, are spelled in constant expressions
--FILE--
<?php
echo Vld\inspect_code('const A = self::class;')[0]['ops'][0]['text'], "\n";
$code = 'trait T { function f($a = self::class, $b = parent::class . __CLASS__, $c = FOO) {} }';
echo Vld\inspect_code($code, ['only' => 'T::f'])[0]['signature'], "\n";
?>
--EXPECT--
DECLARE_CONST "A", self::class
public function T::f($a = self::class, $b = parent::class . __CLASS__, $c = FOO)
