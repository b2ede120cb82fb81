--TEST--
vld run: the name after -o chooses the view, and a trace takes in the children
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'php.php' => STARTS_PHP,
    'app.php' => '<?php require "php.php"; function f() { return 1; } f(); touch("ran"); isset($argv[1]) || php([__FILE__, 1]);',
]);
$how = withIniFiles();
show(['run', '-o', 'clover.xml', 'app.php'], $how);
show(['run', '--record=calls', '-o', 'lcov.info', 'app.php'], $how);
var_dump(file_exists('ran'));

$cases = [
    'a.txt' => [[], 'function f()'],
    'a.jsonl' => [[], '{"schema":2,"type":"recording"'],
    'a.info' => [[], 'SF:app.php'],
    'a.lcov' => [[], 'SF:app.php'],
    'clover.xml' => [['--view=clover'], '<project'],
    'cobertura.xml' => [['--view=cobertura'], '<packages'],
    'counts.txt' => [['--record=counts', '--view=summary'], 'built-in function'],
    'classic.txt' => [['--view=classic'], 'calls: 1; function: f;'],
    'trace.txt' => [['--record=trace'], 'call f '],
];
foreach ($cases as $file => [$options, $sign]) {
    [, $errors, $status] = vld(['run', ...$options, '-o', $file, 'app.php'], $how);
    printf("%s %d %o %d\n%s", $file, $status, fileperms($file) & 0777, substr_count(file_get_contents($file), $sign), $errors);
}
[$out, $errors] = vld(['run', '--record=trace', 'app.php'], $how);
echo $out, substr_count($errors, 'call f '), "\n";
showLeftovers();
?>
--EXPECTF--
$ vld run -o clover.xml app.php
! vld: %s
! Try 'vld run --help'.
[2]
$ vld run --record=calls -o lcov.info app.php
! vld: the lcov view needs --record=branches or --record=counts
! Try 'vld run --help'.
[2]
bool(false)
a.txt 0 600 %d
a.jsonl 0 600 1
a.info 0 600 1
a.lcov 0 600 1
clover.xml 0 600 1
cobertura.xml 0 600 1
counts.txt 0 600 1
classic.txt 0 600 2
trace.txt 0 600 2
["","",0]
2
left behind: []
