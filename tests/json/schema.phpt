--TEST--
Real output follows the schema
--SKIPIF--
<?php is_file('/usr/share/php/JsonSchema/autoload.php') or die('skip needs php-json-schema');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/JsonSchema/autoload.php';

function errors_in($line)
{
    $validator = new JsonSchema\Validator();
    $record = json_decode($line);
    $validator->validate($record, json_decode(file_get_contents(__DIR__ . '/../../docs/record.schema.json')));

    return $validator->getErrors();
}

$files = [...case_files(), ...glob(FIXTURES . '/classic/*.php'), FIXTURES . '/cases/parse-error.bad.php'];
$files[] = scratch_file("\xE9.php", "<?php class \xE9 extends B { const \xE9 = ['\xFF' => X]; function \xE9(\$\xE9) {} }");
$files[] = scratch_file('twice.php', '<?php function f() {} function f() {}');
$types = [];
foreach ($files as $file) {
    $dump = run_php(['vld.execute' => 0, 'vld.view' => 'json', 'vld.handlers' => 1, 'log_errors' => 0], [$file])->err;
    foreach (explode("\n", rtrim($dump)) as $line) {
        $types[json_decode($line)->type][] = $line;
        echo errors_in($line) ? "invalid: $line\n" : '';
    }
}
echo implode(' ', array_keys($types)), ' ', count($types['error']), "\n";

// The schema can fail.
var_dump((bool) errors_in(str_replace('"dead":false', '"dead":0', $types['body'][0])));

// The validator leaves cycles, which Valgrind would report.
gc_collect_cycles();
?>
--EXPECT--
body class error 2
bool(true)
