--TEST--
Constant expressions read back as the same values, and a class shows its backing type and trait rules
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

const B = 2;
$expressions = [
    '(-2) ** B', '-(2 ** B)', '(-0.5) ** B', 'B ** -2', 'B - -1', 'B * 1.0', 'B . "\n\xFF\u{202E}"', "B . 'it\'s \\\\'",
    '[B => [1.0, "\t"]][B]', 'B ? PHP_INT_MIN : null', 'ArrayObject::ARRAY_AS_PROPS | B',
];
foreach ($expressions as $expression) {
    $shown = Vld\inspect_code("function f(\$a = $expression) {}")[1]['ops'][0]['op2']['value'];
    if (serialize(eval("return $shown;")) !== serialize(eval("return $expression;"))) {
        echo "$expression is shown as $shown\n";
    }
}

$records = Vld\inspect_code('namespace N; function f($a = X, $b = \N\X, $c = \X) {}
    class A { use T, U, V { T::a insteadof U, V; U::a as protected b; c as private; d as e; } }');
echo $records[1]['signature'], "\n", $records[2]['signature'], "\n";
var_dump(PHP_VERSION_ID < 80100 || str_starts_with(Vld\inspect_code('enum E: int {}')[1]['signature'], 'enum E: int '));
?>
--EXPECT--
function N\f($a = N\X /* or global */, $b = N\X, $c = X)
class N\A uses N\T, N\U, N\V { N\T::a insteadof N\U, N\V; N\U::a as protected b; c as private; d as e; }
bool(true)
