--TEST--
The end of a finally does not name a try that the optimizer has removed
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
?>
--FILE--
<?php
$code = 'f();
goto inside;
try {
} catch (Error) {
    inside:
    f();
    try { g(); } finally { h(); }
}';
$body = Vld\inspect_code($code, ['stage' => 'optimized'])[0];
$end = $body['ops'][end($body['tries'])['finally_end']];
var_dump($end['opcode'], ($end['op2']['number'] ?? 0) < count($body['tries']));
?>
--EXPECT--
string(8) "FAST_RET"
bool(true)
