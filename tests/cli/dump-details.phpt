--TEST--
vld dump --types, --frame and --order reach the views that have them, and are refused for the others
--SKIPIF--
<?php
PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1 for the optimizer');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

$function = 'function f(int $n) { return $n / 2; }';
foreach ([[], ['--types'], ['--frame']] as $options) {
    $body = json_decode(vld(['dump', '--view=json', '--only=f', '-r', $function, ...$options])[0], true);
    $division = array_column($body['ops'], null, 'opcode')['DIV'];
    echo json_encode([$options, $division['types'][0]['type'] ?? null, isset($body['frame'])]), "\n";
}
var_dump(str_contains(vld(['dump', '--types', '-r', $function])[0], 'int|float'));

$shuffled = 'goto a; b: echo "second"; return; a: echo "first"; goto b;';
showEchoes(['dump', '-r', $shuffled, '--order=flow']);
show(['dump', '-r', '', '--types', '--view=classic']);
show(['dump', '-r', '', '--order=flow', '--view=json']);
?>
--EXPECT--
[[],null,false]
[["--types"],"int|float",false]
[["--frame"],null,true]
bool(true)
$ vld dump -r goto a; b: echo "second"; return; a: echo "first"; goto b; --order=flow
ECHO "first"
ECHO "second"
$ vld dump -r  --types --view=classic
! vld: the classic view has no --types: choose --view=listing or --view=json
! Try 'vld dump --help'.
[2]
$ vld dump -r  --order=flow --view=json
! vld: the json view has no --order: choose --view=listing
! Try 'vld dump --help'.
[2]
