--TEST--
vld.handlers names each op's specialised handler, in every view
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$op = Vld\inspect_code('echo $a . "x";', ['handlers' => true])[0]['ops'][0];
['index' => $index, 'name' => $name] = $op['handler'];
echo $name, "\n";

foreach (['listing' => "; $name ($index)\n", 'classic' => sprintf("handler: #  0; index: %4d; name: $name\n", $index)] as $view => $text) {
    var_dump(str_contains(run_php(['vld.execute' => 0, 'vld.view' => $view, 'vld.handlers' => 1], ['-r', 'echo $a . "x";'])->err, $text));
}
$without = 0;
foreach (case_files() as $file) {
    foreach (bodies_of(Vld\inspect_file($file, ['handlers' => true])) as $body) {
        foreach ($body['ops'] as $op) {
            // A few opcodes share the handler of another.
            $without += !preg_match("/^ZEND_($op[opcode]_|NULL|PRE_INC|POST_INC)/", $op['handler']['name']);
        }
    }
}
echo "$without ops with a handler of another name\n";
?>
--EXPECT--
ZEND_CONCAT_SPEC_CV_CONST
bool(true)
bool(true)
0 ops with a handler of another name
