--TEST--
Code that does not compile throws, and the request goes on
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

class Witness
{
    public function __destruct()
    {
        echo "destructor\n";
    }
}
$witness = new Witness();
$generator = (function () {
    try {
        yield;
    } finally {
        echo "finally\n";
    }
})();
$generator->current();

$broken = [
    "\n\nif (",
    "function f() {\n foreach (\$a as \$b) { break 2; } }",
    'namespace A; use B\C; class D { function f() { $a[] ??= isset(1 + 1); } }',
    'class A { final function f() {} } class B extends A { function f() {} }',
    'class A { public public $a; }',
];
foreach ($broken as $code) {
    try {
        Vld\inspect_code($code);
    } catch (CompileError $e) {
        echo get_class($e), " at {$e->getFile()}:{$e->getLine()}: {$e->getMessage()}\n";
    }
}
include scratch_file('later.php', '<?php foreach ([1] as $a) { class D {} echo D::class, "\n"; break; }');

class Wrapper
{
    public $context;

    public function stream_open()
    {
        echo "the wrapper ran\n";
    }
}
stream_wrapper_register('own', 'Wrapper');
$calls = [
    fn () => Vld\inspect_file('/no/such.php'),
    fn () => Vld\inspect_file('/'),
    fn () => Vld\inspect_file('own://a'),
    fn () => Vld\inspect_file('php://filter/resource=own://a'),
    fn () => Vld\inspect_file(''),
    fn () => Vld\inspect_code('', ['view' => 'json']),
    fn () => Vld\render_code('', ['view' => 'xml']),
    fn () => Vld\render_code('', ['max_paths' => 1000001]),
    fn () => Vld\render_code('', ['only' => []]),
];
foreach ($calls as $call) {
    try {
        $call();
    } catch (Throwable $e) {
        echo get_class($e), ': ', strtok($e->getMessage(), ';'), "\n";
    }
}
unset($witness, $generator);
?>
--EXPECT--
ParseError at code:3: Unclosed '('
CompileError at code:2: Cannot 'break' 2 levels
CompileError at code:1: Cannot use [] for reading
CompileError at code:1: Cannot override final method A::f()
CompileError at code:1: Multiple access type modifiers are not allowed
D
RuntimeException: Cannot read /no/such.php: No such file or directory
RuntimeException: Cannot read /: it is a directory
RuntimeException: Cannot read own://a: only plain files, phar:// and php://stdin can be read without running anything
RuntimeException: Cannot read php://filter/resource=own://a: only plain files, phar:// and php://stdin can be read without running anything
ValueError: Vld\inspect_file(): Argument #1 ($path) cannot be empty
ValueError: Vld\inspect_code(): Argument #2 ($options) has the unknown option "view"
ValueError: Vld\render_code(): Argument #2 ($options) option "view" must be classic, listing, json, counters or dot
ValueError: Vld\render_code(): Argument #2 ($options) option "max_paths" must be a whole number from 0 to 1000000
ValueError: Vld\render_code(): Argument #2 ($options) option "only" must be a string without NUL bytes
destructor
finally
