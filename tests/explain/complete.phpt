--TEST--
The opcodes that have an entry for this PHP are those in the engine's header
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../../cli/autoload.php';

// A PHP that was built in its own tree has its headers there, and no php-config.
$bin = dirname(PHP_BINARY);
$headers = is_file("$bin/php-config") ? trim(run(["$bin/php-config", '--include-dir'])->out) : dirname($bin);
$header = strstr(file_get_contents("$headers/Zend/zend_vm_opcodes.h"), '#define ZEND_NOP ');
preg_match_all('/^#define ZEND_(?!VM_)(\w+) +(\d+)$/m', $header, $matches);

$version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
$entries = array_keys(array_filter(Vld\Cli\Explain\Opcodes::all(), fn ($opcode) => $opcode->isIn($version)));
echo 'Without an entry: ', json_encode(array_diff($matches[1], $entries)), "\n";
echo 'Not in the engine: ', json_encode(array_diff($entries, $matches[1])), "\n";
$found = array_map(fn ($number) => Vld\Cli\Explain\Opcodes::find($number)?->name, $matches[2]);
echo 'With a wrong number: ', json_encode(array_diff_assoc($matches[1], $found)), "\n";
?>
--EXPECT--
Without an entry: []
Not in the engine: []
With a wrong number: []
