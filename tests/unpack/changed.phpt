--TEST--
A value that other code can change is never given as a layer
--FILE--
<?php
require __DIR__ . '/unpack.inc';

const STALE = 'echo "stale";';
const FRESH = 'echo "fresh";';

$scripts = scripts_in('changed.txt');
foreach ($scripts as $script) {
    // PHP 8.6 calls no tick function between these statements.
    if (PHP_VERSION_ID >= 80600 && str_contains($script, 'ticks')) {
        continue;
    }
    $result = unpacked(strtr($script, ['STALE' => var_export(STALE, true), 'FRESH' => var_export(FRESH, true)]));
    $real = really_evaluated($result->path);
    if (!in_array(FRESH, $real, true) || in_array(STALE, $real, true)) {
        echo "does not change the value: $script\n";
    } elseif (in_array(STALE, $result->layers, true)) {
        echo "guesses: $script\n";
    } elseif (!in_array(FRESH, $result->layers, true) && $result->hidden === []) {
        echo "reassures: $script\n";
    }
}
var_dump(count($scripts) > 50);
?>
--EXPECT--
bool(true)
