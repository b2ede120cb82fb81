--TEST--
Recorded output follows the schema
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
is_file('/usr/share/php/JsonSchema/autoload.php') || die('skip needs php-json-schema');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/JsonSchema/autoload.php';

$code = "function \xE9(\$a) { return \$a ? f() : 0; } function f() {} \xE9(1); register_shutdown_function('f');"
    . (PHP_VERSION_ID >= 80100 ? '(new Fiber("f"))->start();' : '');
$records = [
    ...record('calls,counts,trace', $code)->records,
    ...record('calls,branches', "$code eval('echo 1;');", ['vld.view' => 'counters'])->records,
];
$schema = json_decode(file_get_contents(__DIR__ . '/../../docs/record.schema.json'));
foreach ($records as $record) {
    $validator = new JsonSchema\Validator();
    $object = json_decode(json_encode($record));
    $validator->validate($object, $schema);
    echo $validator->isValid() ? '' : 'invalid: ' . json_encode($record) . "\n";
}
echo implode(' ', array_unique(array_column($records, 'type'))), "\n";
?>
--EXPECT--
trace recording source counters body end begin
