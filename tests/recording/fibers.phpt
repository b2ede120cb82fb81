--TEST--
Fibers: each has its own depth, and a switch in the middle of a condition loses nothing
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
PHP_VERSION_ID >= 80100 || die('skip needs fibers');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$script = scratch_file('main.php', <<<'PHP'
    <?php
    class Slow { function __toString() { return Fiber::suspend(); } }
    function test($value) { if ($value == 'yes') { echo 'a'; } echo 'b'; }
    function wait() { try { Fiber::suspend(); echo 'c'; } finally { echo 'd'; } }
    [$one, $two, $three] = [new Fiber('test'), new Fiber('test'), new Fiber('wait')];
    $one->start(new Slow);
    $two->start(new Slow);
    $three->start();
    $two->resume('yes');
    $one->resume('no');
    unset($three);
    PHP);
echo trace_of(run_php(['vld.record' => 'trace'], [$script])->err);
$run = record_file('calls,branches', $script);
show_calls($run);
foreach ([$run->bodies[1], $run->bodies[2]] as $body) {
    echo echoes_of($body), ' [', choices_of($body), "]\n";
}
?>
--EXPECT--
trace: 1 call {main}
trace: 1/1 call test DIR/main.php:6
trace: 1/2 call Slow::__toString DIR/main.php:3
trace: 2/1 call test DIR/main.php:7
trace: 2/2 call Slow::__toString DIR/main.php:3
trace: 3/1 call wait DIR/main.php:8
trace: 2/2 return Slow::__toString DIR/main.php:2
trace: 2/1 return test DIR/main.php:3
trace: 1/2 return Slow::__toString DIR/main.php:2
trace: 1/1 return test DIR/main.php:3
trace: 3/1 unwind wait DIR/main.php:4
trace: 1 return {main} DIR/main.php:11
Slow::__toString 2 test:3*2
test 2 {main}:6*1 {main}:7*1
wait 1 {main}:8*1
{main} 1 PHP*1
+a +b [+true +false]
-c +d [-resume +rethrow]
