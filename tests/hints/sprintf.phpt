--TEST--
A hint for sprintf() says that no call is left. Before PHP 8.4 it stays a call, and gets none
--FILE--
<?php
$hints = Vld\find_hints('namespace A; echo sprintf("%s and %s", $a, $b), SPRINTF("a%s", $a);');
$endings = array_map(fn ($hint) => strstr($hint['message'], '\\'), $hints);
$expected = PHP_VERSION_ID < 80400 ? [] : [
    '\sprintf() compiles to ROPE_END, as an interpolated string does, and no call is left',
    '\SPRINTF() compiles to FAST_CONCAT, as an interpolated string does, and no call is left',
];
echo $endings === $expected ? 'as expected' : json_encode($endings), "\n";
?>
--EXPECT--
as expected
