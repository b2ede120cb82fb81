--TEST--
There is no hint where a backslash would change what the code does
--FILE--
<?php
require __DIR__ . '/hints.inc';

$code = <<<'PHP'
    <?php
    namespace App;
    function take(&$value) { return $value; }
    function byReference() { return [array_pop(func_get_args()), take(count([])), end(array: func_get_args())]; }
    function toBuiltinMethod($file) { $file->flock(1, strlen($a)); $file->seek(strlen($a)); }
    function toClosure($f) { $f(strlen($a)); $f->$f(a: strlen($a)); $f(1 + strlen($a)); }
    function written() { func_get_args()[0] = 1; $a = &func_get_args(); [&$b] = func_get_args(); return $a; }
    function read() { [$b] = func_get_args(); return $b; }
    function appended() { strlen($a[]); }
    function change(&$key) { $key = 'b'; return ['a' => 1]; }
    function late($key) { return [array_key_exists($key, change($key)), array_key_exists($key, [($key = 'c') => 1])]; }
    function early($key) { return [array_key_exists($key, array_flip(['a'])), array_key_exists('a', change($key))]; }
    error_reporting(0);
    echo json_encode([byReference(1), written(2), read(3), late('a'), early('a')]), "\n";
    PHP;
$run = fn ($file) => shell_exec(escapeshellarg(PHP_BINARY) . ' -n ' . escapeshellarg(getcwd() . "/$file"));

files(['original.php' => $code]);
showEdited($code);
echo $run('original.php'), $run('edited.php');

echo "With a backslash in late():\n";
files(['wrong.php' => str_replace('[array_key_exists($key, change', '[\array_key_exists($key, change', $code)]);
echo $run('wrong.php');
?>
--EXPECT--
<?php
namespace App;
function take(&$value) { return $value; }
function byReference() { return [array_pop(func_get_args()), take(count([])), end(array: func_get_args())]; }
function toBuiltinMethod($file) { $file->flock(1, strlen($a)); $file->seek(\strlen($a)); }
function toClosure($f) { $f(strlen($a)); $f->$f(a: strlen($a)); $f(1 + \strlen($a)); }
function written() { func_get_args()[0] = 1; $a = &func_get_args(); [&$b] = func_get_args(); return $a; }
function read() { [$b] = \func_get_args(); return $b; }
function appended() { strlen($a[]); }
function change(&$key) { $key = 'b'; return ['a' => 1]; }
function late($key) { return [array_key_exists($key, change($key)), array_key_exists($key, [($key = 'c') => 1])]; }
function early($key) { return [\array_key_exists($key, array_flip(['a'])), \array_key_exists('a', change($key))]; }
error_reporting(0);
echo json_encode([byReference(1), written(2), read(3), late('a'), early('a')]), "\n";
[[1,0,1],[2],3,[true,false],[true,true]]
[[1,0,1],[2],3,[true,false],[true,true]]
With a backslash in late():
[[1,0,1],[2],3,[false,false],[true,true]]
