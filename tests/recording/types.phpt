--TEST--
Recorded bodies have their types and their frame
--SKIPIF--
<?php PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1'); ?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$settings = ['vld.types' => 1, 'vld.frame' => 1, 'vld.only' => 'f'];
[$body] = record('counts', 'function f(int $n) { return $n > 0 ? "a" : "b"; } f(1); f(2);', $settings)->bodies;
echo json_encode([$body['returns'], $body['frame']['variables'], $body['blocks'][0]['count']]), "\n";
?>
--EXPECT--
[{"type":"string"},1,2]
