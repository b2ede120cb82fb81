--TEST--
The diff of two random programs, applied to the first, gives the opcodes of the second
--FILE--
<?php
require __DIR__ . '/cli.inc';

function statements($depth)
{
    for ($code = '', $count = mt_rand(1, 4); $count > 0; $count--) {
        $code .= match (mt_rand(0, $depth > 0 ? 5 : 2)) {
            0 => 'echo $a + ' . mt_rand(1, 2) . ";\n",
            1 => 'f($a ? -$b : ' . mt_rand(1, 2) . ");\n",
            2 => "\$a = \$b ?? \$c;\n",
            3 => "if (\$a) {\n" . statements($depth - 1) . "}\n",
            4 => "foreach (\$a as \$b) {\n" . statements($depth - 1) . "}\n",
            5 => "try {\n" . statements($depth - 1) . "} catch (E) {}\n",
        };
    }
    return $code;
}

mt_srand(5);
$sources = [];
for ($i = 0; $i < 40; $i++) {
    $shared = statements(2);
    foreach (['a', 'b'] as $side) {
        $sources[$side][] = "function f$i() {\n" . statements(2) . $shared . statements(1) . "return '$side'; }\n";
    }
}
files(['a.php' => '<?php ' . implode($sources['a']), 'b.php' => '<?php ' . implode($sources['b'])]);

[$diff] = vld(['diff', '-U9999', 'a.php', 'b.php']);
foreach (['a' => '-', 'b' => '+'] as $side => $sign) {
    preg_match_all("/^[ $sign] *\d+ {6}(?:\S+ = )?([A-Z_]+)/m", $diff, $shown);
    $bodies = array_slice(Vld\inspect_file("$side.php"), 1);
    var_dump($shown[1] === array_column(array_merge(...array_column($bodies, 'ops')), 'opcode'));
}

echo "One added statement in each function adds lines and removes none:\n";
$insert = fn ($code) => preg_replace('/;\n/', ";\nprint \$new * 3;\n", $code, 1);
files(['b.php' => '<?php ' . implode(array_map($insert, $sources['a']))]);
[$diff] = vld(['diff', 'a.php', 'b.php']);
echo preg_match_all('/^\+ /m', $diff), ' ', preg_match_all('/^- /m', $diff), "\n";
?>
--EXPECT--
bool(true)
bool(true)
One added statement in each function adds lines and removes none:
80 0
