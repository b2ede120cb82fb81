--TEST--
Graphviz reads all of paths.dot however the script ends
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$endings = [
    'the end' => '',
    'exit' => 'exit(3);',
    'exception' => 'throw new Exception;',
    'parse error' => 'eval("if (");',
    'compile error' => 'eval("function f() {}");',
    'missing file' => 'require "absent.php";',
    'kill' => 'exec("kill -9 " . getmypid());',
    'include at shutdown' => 'register_shutdown_function(fn () => eval("echo 1;")); exit;',
];
$graph = scratch_directory() . '/paths.dot';
foreach ($endings as $label => $ending) {
    file_put_contents($graph, str_repeat("an older and longer file\n", 1000));
    run_php(['vld.save_paths' => 1, 'vld.save_dir' => dirname($graph)], ['-r', "function f() {} eval(';'); $ending"]);
    $drawn = run(['dot', '-Tsvg', $graph]);
    echo "$label: ", substr_count($drawn->out, 'class="cluster"'), " bodies$drawn->err\n";
}
run_php(['vld.save_paths' => 1, 'vld.save_dir' => dirname($graph)], ['-r', 'if (']);
echo 'nothing compiled: ', run(['dot', '-Tsvg', $graph])->status, "\n";
?>
--EXPECT--
the end: 3 bodies
exit: 3 bodies
exception: 3 bodies
parse error: 3 bodies
compile error: 3 bodies
missing file: 3 bodies
kill: 3 bodies
include at shutdown: 5 bodies
nothing compiled: 0
