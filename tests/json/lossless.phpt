--TEST--
JSON loses nothing of a literal
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$code = 'echo [1, 1.0, "1", -0.0, INF, -INF, NAN, PHP_INT_MIN, null, false, "\xFF\0é\u{2028}", [], ["01" => 1, 1 => [2], "\xFE" => 3]];';
$line = run_php(['vld.execute' => 0, 'vld.view' => 'json'], ['-r', $code])->err;
$array = strstr(strstr($line, '"op1":'), ',{"opcode":"RETURN"', true);
echo preg_replace('/,(?=\{"key")/', ",\n", $array), "\n";
var_dump(decode_json_lines($line)[0]['source'] === $code);
?>
--EXPECT--
"op1":{"kind":"literal","type":"array","value":[{"key":0,"type":"int","value":1},
{"key":1,"type":"float","value":1.0},
{"key":2,"type":"string","value":"1"},
{"key":3,"type":"float","value":-0.0},
{"key":4,"type":"float","value":"INF"},
{"key":5,"type":"float","value":"-INF"},
{"key":6,"type":"float","value":"NAN"},
{"key":7,"type":"int","value":-9223372036854775808},
{"key":8,"type":"null","value":null},
{"key":9,"type":"bool","value":false},
{"key":10,"type":"string","value":"�\u0000é\u2028","value_base64":"/wDDqeKAqA=="},
{"key":11,"type":"array","value":[]},
{"key":12,"type":"array","value":[{"key":"01","type":"int","value":1},
{"key":1,"type":"array","value":[{"key":0,"type":"int","value":2}]},
{"key":"�","key_base64":"/g==","type":"int","value":3}]}]}}
bool(true)
