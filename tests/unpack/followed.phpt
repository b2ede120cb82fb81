--TEST--
What constant values can be followed through gives the layers of a real run
--FILE--
<?php
require __DIR__ . '/unpack.inc';

$scripts = scripts_in('followed.txt');
foreach ($scripts as $code) {
    $result = unpacked($code);
    $real = really_evaluated($result->path);
    if ($result->hidden !== [] || $result->layers !== $real || $real === []) {
        echo $code, "\n", json_encode([$result->layers, $real, $result->hidden]), "\n";
    }
}
var_dump(count($scripts) > 50);
?>
--EXPECT--
bool(true)
