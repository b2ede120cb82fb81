--TEST--
vld run --record=manual: every process can record and finds the driver, and the user's prepended file still runs
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'php.php' => STARTS_PHP,
    'first.php' => '<?php $first = "first";',
    'own.php' => '<?php $first = "own";',
    'choose.php' => CHOICES,
    'app.php' => '<?php namespace SebastianBergmann\CodeCoverage\Driver;
        abstract class Driver {}
        require "php.php"; require "choose.php";
        \Vld\start_recording();
        choose(3);
        $files = array_map("basename", array_keys(\Vld\stop_recording()));
        echo "$first ", implode(" ", $files), " ", (int) class_exists("Vld\PHPUnit\Driver");
        if (!isset($argv[1])) { echo "\n"; php([__FILE__, 1]); exit(4); }',
]);
$how = withIniFiles('auto_prepend_file=first.php');
show(['run', '--record=manual', '--only=choose', 'app.php'], $how);
show(['run', '--record=manual', '--only=choose', '-d', 'auto_prepend_file=own.php', 'app.php'], $how);
show(['run', '--record=manual', '-o', 'out.txt', 'app.php']);
showLeftovers();
?>
--EXPECT--
$ vld run --record=manual --only=choose app.php
first choose.php 1
["first choose.php 1","",0]
[4]
$ vld run --record=manual --only=choose -d auto_prepend_file=own.php app.php
own choose.php 1
["first choose.php 1","",0]
[4]
$ vld run --record=manual -o out.txt app.php
! vld: --record=manual leaves the results to the program: add no mode, --view or -o
! Try 'vld run --help'.
[2]
left behind: []
