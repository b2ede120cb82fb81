--TEST--
Unpacking refuses what is past its limits, and takes what is within them
--FILE--
<?php
require __DIR__ . '/unpack.inc';

function report($title, $code)
{
    $result = unpacked($code);
    $last = end($result->hidden) ?: ['subject' => 'nothing hidden'];
    $limits = array_filter($result->hidden, fn ($finding) => $finding['kind'] === 'limit');
    $last = reset($limits) ?: $last;
    echo "$title: ", count($result->layers), ' layers, ', $last['reason'] ?? $last['subject'], "\n";
}

ini_set('memory_limit', '-1');
report('endless', '$s = str_repeat("a", 1 << 20); while (true) { strrev($s); }');
report('recursion', 'function f() { f(); } f();');
report('quine', '$c = \'eval($c);\'; eval($c);');
report('doubling', '$s = "a"; for ($i = 0; $i < 40; $i++) { $s .= $s; } eval($s);');
report('nesting', '$a = []; for ($i = 0; $i < 100000; $i++) { $a = [$a]; } eval(implode($a));');
report('unknown recursion', 'function f($n) { return $n ? f($n - 1) + f($n - 2) : 1; } f($argc); eval("echo 1;");');
report('many tests', str_repeat('if (mt_rand()) { $a[] = 1; } ', 2000) . 'eval("echo 1;");');

foreach (
    [
        'str_repeat("a", 1 << 30)',
        'str_pad("", 1 << 30)',
        'pack("x2000000000")',
        'sprintf("%2000000000d", 1)',
        'range(0, 1 << 30)',
        'array_fill(0, 1 << 30, 0)',
        'str_split($big)',
        'explode("a", $big)',
        'unpack("C*", $big)',
        'implode($big, range(0, 1000))',
        'str_replace("a", $big, $big)',
        'str_replace(["a", "a"], [$big, $big], "a")',
        'strtr($big, ["a" => $big])',
        'substr_replace(range(0, 1000), $big, 0)',
    ] as $call
) {
    report($call, "\$big = str_repeat('a', 1 << 22); eval($call);");
}

for ($code = 'echo 1;', $i = 0; $i < 100; $i++) {
    $code = "eval(strtr('" . strtr($code, "'", chr(128 + $i)) . "', chr(128 + $i), chr(39)));";
}
report('a hundred layers', $code);
report('10 MB', "eval(base64_decode('" . base64_encode('#' . str_repeat('a', 10_000_000)) . "'));");
?>
--EXPECT--
endless: 0 layers, it takes too many steps, as a loop without end would
recursion: 0 layers, calls and evals are nested more than 1000 deep
quine: 1001 layers, calls and evals are nested more than 1000 deep
doubling: 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
nesting: 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
unknown recursion: 1 layers, nothing hidden
many tests: 1 layers, nothing hidden
str_repeat("a", 1 << 30): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
str_pad("", 1 << 30): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
pack("x2000000000"): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
sprintf("%2000000000d", 1): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
range(0, 1 << 30): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
array_fill(0, 1 << 30, 0): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
str_split($big): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
explode("a", $big): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
unpack("C*", $big): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
implode($big, range(0, 1000)): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
str_replace("a", $big, $big): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
str_replace(["a", "a"], [$big, $big], "a"): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
strtr($big, ["a" => $big]): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
substr_replace(range(0, 1000), $big, 0): 0 layers, a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
a hundred layers: 100 layers, nothing hidden
10 MB: 1 layers, nothing hidden
