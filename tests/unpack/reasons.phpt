--TEST--
A call that is not followed is named as the source spells it, and array_map() is followed only for a pure function
--INI--
memory_limit=-1
--FILE--
<?php
require __DIR__ . '/unpack.inc';

foreach (
    [
        'class Loader { static function deCode($s) { return $s; } } eval(Loader::deCode("echo 1;"));',
        'eval($loader->deCode("echo 1;"));',
        'eval(implode(array_map("touch", ["ran.txt"])));',
        'eval(implode(array_map("str_repeat", ["a"], [2])));',
        'eval(implode(array_map("chr", [65, $_GET["a"]])));',
        'eval(implode(array_map("strrev", [[]])));',
        'eval(implode(array_map("bin2hex", array_fill(0, 10, str_repeat("a", 1 << 22)))));',
    ] as $code
) {
    $result = unpacked($code);
    echo count($result->layers), ' layers: ', end($result->hidden)['reason'], "\n";
}
var_dump(file_exists('ran.txt'));
?>
--EXPECTF--
0 layers: Loader::deCode() is not followed (line 1)
0 layers: the method deCode() is not followed (line 1)
0 layers: array_map() is not followed (line 1)
0 layers: array_map() is not followed (line 1)
0 layers: $_GET['a'] comes from outside (line 1)
0 layers: %smust be of type string, array given%s
0 layers: a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
bool(false)
