--TEST--
No command runs its input
--FILE--
<?php
require __DIR__ . '/cli.inc';

$trap = 'touch(' . var_export(getcwd() . '/ran', true) . ');';
files(['a.php' => "<?php $trap", 'b.php' => "<?php class A { function __destruct() { $trap } } new A();"]);
foreach (
    [
        ['dump', '.', '-', '-r', $trap],
        ['graph', 'a.php'],
        ['diff', 'a.php', 'b.php'],
        ['dead', '.'],
    ] as $arguments
) {
    echo $arguments[0], ' ', vld($arguments, ['stdin' => "<?php $trap"])[2], "\n";
}
var_dump(file_exists('ran'));
require 'a.php';
var_dump(file_exists('ran'));
?>
--EXPECT--
dump 0
graph 0
diff 1
dead 0
bool(false)
bool(true)
