--TEST--
A forked child repeats nothing, and has a graph of its own
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
function_exists('pcntl_fork') || die('skip needs pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$file = scratch_file('fork.php', '<?php
    if ($child = pcntl_fork()) {
        pcntl_wait($status);
        eval("function in_parent() {}");
    } else {
        fclose(STDOUT);
        eval("function in_child() {}");
        $log = fopen("log", "w");
        echo "logged";
    }');
$functions = fn ($text) => preg_match_all('/function name:  (\w+)|label="(in_\w+)/', $text, $names)
    ? implode(' ', array_filter([...$names[1], ...$names[2]]))
    : '';
foreach (['-', 'dump', 'dump.%p'] as $case => $output) {
    mkdir($directory = scratch_directory() . "/$case");
    $result = run_php(['vld.output' => $output, 'vld.save_paths' => 1, 'vld.save_dir' => '.'], [$file], '', $directory);
    $found = ['stdout: ' . $functions($result->out)];
    foreach (glob("$directory/{dump,paths}*", GLOB_BRACE) as $path) {
        $found[] = preg_replace('/\d\d+/', 'PID', basename($path)) . ': ' . $functions(file_get_contents($path));
    }
    sort($found);
    echo json_encode($found), ' ', file_get_contents("$directory/log"), "$result->err\n";
    echo run(['dot', '-Tsvg', ...glob("$directory/*.dot")])->err;
}
?>
--EXPECT--
["paths.PID.1.dot: in_child","paths.dot: in_parent","stdout: in_child in_parent"] logged
["dump: in_child in_parent","paths.PID.1.dot: in_child","paths.dot: in_parent","stdout: "] logged
["dump.PID: in_child","dump.PID: in_parent","paths.PID.1.dot: in_child","paths.dot: in_parent","stdout: "] logged
