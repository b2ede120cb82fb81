--TEST--
vld.handlers names each op's own handler while branches are recorded
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
PHP_ZTS && die('skip with threads, traps stay');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$code = 'function f($a) { return $a + 1; } f(1); echo json_encode(Vld\inspect_function("f", ["handlers" => true])[0]["ops"]);';
$plain = run_php([], ['-r', $code])->out;
foreach (['f', '{main}'] as $only) {
    var_dump(record('branches', $code, ['vld.only' => $only])->out === $plain);
}
$without_results = fn ($op) => array_diff_key($op, ['ran' => true]);
$recorded = record('branches', $code, ['vld.handlers' => 1])->bodies[1]['ops'];
var_dump(array_map($without_results, $recorded) === json_decode($plain, true));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
