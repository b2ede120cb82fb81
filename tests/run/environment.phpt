--TEST--
vld run: the program and its children keep their environment and their ini files
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip needs Linux');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'php.php' => STARTS_PHP,
    'app.php' => '<?php require "php.php";
        echo json_encode([getenv("EMPTY"), getenv("odd.name"), ini_get("precision"), ini_get("user_agent")]), "\n";
        isset($argv[1]) || php([__FILE__, 1]);',
]);
foreach (['', 'disable_functions=pcntl_signal'] as $ini) {
    $how = withIniFiles("precision=9\n$ini") + ['through' => ['env', 'EMPTY=', 'odd.name=a b']];
    files(['php.ini' => 'user_agent=mine']);
    [$process, $pipes] = startVld(['run', '-d', 'precision=5', '-o', 'out.txt', 'app.php'], $how);
    echo stripslashes(str_replace('\n', '', stream_get_contents($pipes[1]))), stream_get_contents($pipes[2]);
}
?>
--EXPECT--
["","a b","5","mine"]
["["","a b","9","mine"]","",0]
["","a b","5","mine"]
["["","a b","9","mine"]","",0]
