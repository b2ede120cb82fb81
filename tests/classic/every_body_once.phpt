--TEST--
Every body is dumped once, when it is compiled
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$main = scratch_file('main.php', <<<'PHP'
<?php
require getenv('NAMES');
eval('function evaluated() { return "from eval"; } class Heir extends App\Model\Base {}');
include __DIR__ . '/second.php';
echo App\Model\later(), "\n";
PHP);
scratch_file('second.php', '<?php class Second extends App\Model\Other { function own() { return "second"; } }');
$names = ['NAMES' => FIXTURES . '/cases/names.php'];

$result = run(php_command(['vld.active' => 1], [$main]), '', null, $names);
echo $result->out;
foreach (['from+the+trait', 'base', 'anonymous', 'declared+at+run+time', 'from+eval', 'second'] as $marker) {
    echo $marker, ': ', preg_match_all('/RETURN +' . preg_quote("'$marker'") . '/', $result->err), "\n";
}
echo 'closures: ', preg_match_all('/^function name: .*\{closure/m', $result->err), "\n";
preg_match_all('/^Class ([\w\\\\@]+).*:(.*)$/m', $result->err, $classes, PREG_SET_ORDER);
foreach ($classes as [, $name, $rest]) {
    echo $name, $rest, "\n";
}
?>
--EXPECT--
declared at run time
from+the+trait: 1
base: 1
anonymous: 1
declared+at+run+time: 1
from+eval: 1
second: 1
closures: 2
App\Model\Greets
App\Model\Base
App\Model\Child [no user functions]
App\Model\Other
class@anonymous
Heir [no user functions]
Second
