--TEST--
With OPcache: calls keep the JIT, and branches switch both off and say so once
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/replay.inc';

$code = <<<'PHP'
    function add($a, $b) { return $a % 3 ? $a + $b : $b; }
    function numbers($n) { while ($n--) { yield add($n, 1); } }
    foreach (numbers(5000) as $n) { add($n, 2); }
    require __DIR__ . '/part.php'; require __DIR__ . '/part.php';
    $status = opcache_get_status();
    echo json_encode([$status['opcache_enabled'] ?? false, $status['jit']['on'] ?? false]);
    PHP;
scratch_file('part.php', '<?php add($n, 3);');
foreach (['tracing', 'function'] as $mode) {
    $run = record('calls', $code, jit_settings($mode));
    $plain = run_php(jit_settings($mode), [scratch_directory() . '/main.php']);
    compare_runs($mode, $plain, $run);
    echo $run->err, $run->bodies[0]['stage'], "\n";
    show_calls($run);
}
$run = record('branches', $code, jit_settings('tracing'));
echo $run->err, json_decode($run->out)[0] ? 'cached' : 'not cached', ', ', choices_of($run->bodies[1]), "\n";

check_programs('calls', program_seeds(20), 3, ['opcache.optimization_level' => 0] + jit_settings('function'));
?>
--EXPECT--
optimized
add 10002 numbers:2*5000 {main}:3*5000 {main}:1*2
numbers 1 {main}:3*1
{main} 1 PHP*1
{main} 2 {main}:4*2
optimized
add 10002 numbers:2*5000 {main}:3*5000 {main}:1*2
numbers 1 {main}:3*1
{main} 1 PHP*1
{main} 2 {main}:4*2
vld: vld.record=branches switches off OPcache and its JIT
not cached, +true +false
calls, 3 a program: all ran
