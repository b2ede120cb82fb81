--TEST--
The operands of a partial call and of an inlined array_map() are in words
--SKIPIF--
<?php PHP_VERSION_ID >= 80600 || die('skip needs PHP 8.6'); ?>
--FILE--
<?php
$code = '$a = f(1, ?); $b = f(1, ...); return array_map(strtoupper(...), $c);';
foreach (Vld\inspect_code($code)[0]['ops'] as $op) {
    if ($op['opcode'] === 'TYPE_ASSERT' || $op['opcode'] === 'CALLABLE_CONVERT_PARTIAL') {
        echo $op['text'], "\n";
    }
}
?>
--EXPECTF--
~%d = CALLABLE_CONVERT_PARTIAL "{closure:%s}"
~%d = CALLABLE_CONVERT_PARTIAL (variadic) "{closure:%s}"
TYPE_ASSERT (array for arg 2) "array_map", $c
