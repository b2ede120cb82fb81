--TEST--
inspect_function() takes a name, a method or a Closure
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

function outer($secret)
{
    static $calls = 0;
    $calls++;

    return function () use ($secret) {
        return fn () => $secret;
    };
}
class Base
{
    private function hidden()
    {
    }
}
class Derived extends Base
{
}
spl_autoload_register(fn () => print "the autoloader ran\n");

$closure = outer('hunter2');
$subjects = ['\OUTER', 'base::HIDDEN', [new Derived(), 'hidden'], $closure, Closure::fromCallable('outer')];
foreach ([...$subjects, 'strlen', 'nothing', 'Absent::f', 'Base::absent', [1, 2], 5] as $subject) {
    try {
        $records = Vld\inspect_function($subject);
        $names = array_map(fn ($record) => $record['kind'] === 'closure' ? 'closure' : $record['name'], $records);
        echo implode(', ', $names), str_contains(json_encode($records), 'hunter2') ? ' leaks' : '', "\n";
    } catch (Error $e) {
        echo get_class($e), strstr($e->getMessage(), ' Argument'), "\n";
    }
}
?>
--EXPECT--
outer, closure, closure
Base::hidden
Base::hidden
closure, closure
outer, closure, closure
ValueError Argument #1 ($function) is built into PHP, and has no opcodes
ValueError Argument #1 ($function) names the function nothing(), which does not exist
ValueError Argument #1 ($function) names the class Absent, which is not loaded
ValueError Argument #1 ($function) names the method Base::absent(), which does not exist
ValueError Argument #1 ($function) must hold a class or an object, and the name of a method
TypeError Argument #1 ($function) must be of type Closure|array|string, int given
