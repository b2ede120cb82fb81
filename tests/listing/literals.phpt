--TEST--
Literals in the listing read back as the same values, and carry no control code
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

mt_srand(1);
$bytes = implode(array_map('chr', range(0, 255)));
$values = [
    1.0, 0.1 + 0.2, 1e100, -0.0, 5e-324, INF, -INF, PHP_INT_MIN, PHP_INT_MAX, 10000, 100000001, -99999, '', null, true,
    $bytes, 'App\Model\Cart', 'App\XAA', 'App\new', 'A\\', '$a {$b}', "é \u{202E} \u{9B} \xC3", [], [[], [[1]], 2],
    [1 => 'a', 0 => 'b'], ['db' => ['port' => 5432, "\xFF" => [0.5]], 7 => null],
];
for ($i = 0; $i < 300; $i++) {
    $values[] = substr(str_shuffle("\\\\\\\"\$AXxnu{0 \n\e\xC3\xA9"), 0, mt_rand(1, 8));
}
foreach ($values as $value) {
    $source = is_string($value) ? '"' . preg_replace('/../', '\x$0', bin2hex($value)) . '"' : var_export($value, true);
    preg_match('/ ECHO (.*)/', Vld\render_code("echo $source;"), $found);
    if (serialize(eval("return $found[1];")) !== serialize($value)) {
        echo "wrong: $found[1]\n";
    }
}

$hostile = "/* \e[2J \x9B \u{9B} \u{202E} \0 */ \$a\x9B = '\e]0;x\x07'; function f\x9B(\$b\x85 = X . '\e') {}";
foreach (['listing', 'json', 'dot', 'classic'] as $view) {
    $output = Vld\render_code($hostile, ['view' => $view]);
    echo $view, ': ', var_export(preg_match('/[\0-\x09\x0B-\x1F\x7F-\x{9F}\x{202E}]/u', $output), true), "\n";
}
echo Vld\inspect_code('class A { const B = X * 1.0 + 0.30000000000000004; }')[1]['members'][0]['value'], "\n";
?>
--EXPECT--
listing: 0
json: 0
dot: 0
classic: 0
X * 1.0 + 0.30000000000000004
