--TEST--
Results survive each way that a script ends, and include what ran afterwards
--FILE--
<?php
require __DIR__ . '/recording.inc';

$endings = ['', 'exit(3);', 'throw new Exception();', 'eval("function late() {}");', 'eval("}");'];
if (getenv('USE_ZEND_ALLOC') !== '0') {
    $endings[] = 'for ($all = [];;) { $all = [$all, str_repeat("x", 500)]; }';
}
$settings = ['memory_limit' => '8M', 'display_errors' => 0];
foreach ($endings as $ending) {
    $script = scratch_file('main.php', "<?php
        function late() { echo 'late '; }
        function finish() { $ending }
        register_shutdown_function('late');
        finish();");
    $run = record_file('calls,branches,trace', $script, $settings);
    compare_runs($ending, run_php($settings, [$script]), $run);
    $ran = array_filter($run->bodies, fn ($body) => $body['blocks'][0]['ran'] && $body['calls'] === 1);
    $depth = 0;
    foreach (array_column($run->records, 'event') as $event) {
        $depth += $event === 'call' ? 1 : -1;
    }
    echo [count($ran), count($run->bodies), $depth] === [3, 3, 0] ? '' : "$ending: " . count($ran) . " ran, $depth open\n";
}

show_calls(record('calls', 'class A { function __destruct() {} } $a = new A; function out() { return ""; } ob_start("out");'));
?>
--EXPECT--
A::__destruct 1 PHP*1
out 1 PHP*1
{main} 1 PHP*1
