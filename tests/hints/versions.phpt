--TEST--
For every built-in function, a hint says what this PHP's compiler makes of the qualified call
--FILE--
<?php
$arguments = ['', '$a', '"a"', '65', '$a, $b', '$a, ["x"]', '"%s and %s", $a, $b'];

/** The ECHO or else the last op of a call, "a literal" if it has none, or null if it stays a call. */
function compiled($call)
{
    $ops = Vld\inspect_code("namespace App; function f(\$a, \$b) { return \\$call; }")[1]['ops'];
    $opcodes = array_diff(array_slice(array_column($ops, 'opcode'), 2, -2), ['NOP']);
    $opcodes = array_intersect($opcodes, ['ECHO']) ?: $opcodes;

    return preg_grep('/_[FIU]CALL/', $opcodes) ? null : (end($opcodes) ?: 'a literal');
}

$found = [];
foreach (get_defined_functions()['internal'] as $name) {
    $function = new ReflectionFunction($name);
    $takesReference = array_filter($function->getParameters(), fn ($parameter) => $parameter->isPassedByReference());
    if ($takesReference || $function->inNamespace() || in_array($name, ['assert', 'exit', 'die', 'clone'])) {
        continue;
    }
    $calls = array_map(fn ($list) => "$name($list)", $arguments);
    $hints = Vld\find_hints("namespace App; function f(\$a, \$b) {\n" . implode(";\n", $calls) . '; }');
    $hints = array_column($hints, null, 'line');
    foreach ($calls as $index => $call) {
        $hint = $hints[$index + 2] ?? null;
        $found[$call] = $hint === null ? null : $hint['opcode'] ?? 'a literal';
        if ($found[$call] !== compiled($call)) {
            echo "$call: the hint says ", json_encode($found[$call]), ', not ', json_encode(compiled($call)), "\n";
        }
    }
}
var_dump(count(array_filter($found)) > 60, $found['count($a)']);
var_dump($found['sprintf("%s and %s", $a, $b)'] === (PHP_VERSION_ID >= 80400 ? 'ROPE_END' : null));
var_dump(PHP_VERSION_ID < 80500 || Vld\find_hints('namespace A; $a |> strlen(...);')[0]['opcode'] === 'STRLEN');
?>
--EXPECT--
bool(true)
string(5) "COUNT"
bool(true)
bool(true)
