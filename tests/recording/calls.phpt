--TEST--
Calls: callers, inheritance, closures, generators, exceptions and exit
--FILE--
<?php
require __DIR__ . '/recording.inc';

scratch_file('class.php', '<?php class Declared {}');
show_calls(record('calls', <<<'PHP'
    function leaf() {}
    trait Shared { function shared() { static $n; leaf(); } }
    class Base { function inherited() { static $n; } function __call($name, $arguments) { leaf(); } }
    class Child extends Base { use Shared; }
    class Other { use Shared; function __destruct() { leaf(); } }
    function numbers() { yield 1; yield from more(); }
    function more() { yield leaf(); yield 3; }
    function fail($depth) { $depth ? fail($depth - 1) : throw new Exception(); }
    function stop() { exit(3); }
    function unused() {}
    (new Base)->inherited(); (new Child)->inherited(); (new Child)->magic();
    $other = new Other; $other->shared(); (new Child)->shared();
    foreach ([1, 2] as $n) { array_map(fn () => leaf(), [1, 2]); }
    foreach (numbers() as $n) {}
    $unstarted = numbers();
    try { fail(2); } catch (Exception) {}
    require __DIR__ . '/class.php';
    register_shutdown_function('leaf');
    stop();
    PHP));
?>
--EXPECT--
Base::__call 1 {main}:11*1
Base::inherited 2 {main}:11*2
Other::__destruct 1 PHP*1
Shared::shared 2 {main}:12*2
fail 3 fail:8*2 {main}:16*1
leaf 10 {closure}:13*4 Shared::shared:2*2 Base::__call:3*1 Other::__destruct:5*1 more:7*1 PHP*1
more 1 numbers:6*1
numbers 2 {main}:14*1 {main}:15*1
stop 1 {main}:19*1
unused 0
{closure} 4 {main}:13*4
{main} 1 PHP*1
{main} 1 {main}:17*1
