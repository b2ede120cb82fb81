--TEST--
Trace: depth, place and kind of each event, without values
--FILE--
<?php
require __DIR__ . '/recording.inc';

$script = scratch_file('main.php', <<<'PHP'
    <?php
    function login($password) {
        return hidden($password);
    }
    function hidden($password) { return check($password); }
    function check($password) { return $password; }
    function numbers() {
        yield 1;
    }
    function fail() { throw new Exception(); }
    function stop() { exit(3); }
    login(getenv('SECRET'));
    foreach (numbers() as $n) {}
    try { fail(); } catch (Exception) {}
    register_shutdown_function('check', 1);
    stop();
    PHP);
putenv('SECRET=hunter2');
$settings = ['vld.record' => 'trace', 'vld.exclude' => 'hidden'];
$classic = run_php($settings, [$script]);
echo trace_of($classic->err);

$listing = run_php($settings + ['vld.view' => 'listing'], [$script]);
$json = record_file('trace', $script, $settings);
$lines = array_map(
    fn ($event) => "trace: $event[depth] $event[event] $event[name]"
        . (isset($event['file']) ? " $event[file]:$event[line]\n" : "\n"),
    array_filter($json->records, fn ($record) => $record['type'] === 'trace')
);
var_dump(trace_of($listing->err) === trace_of($classic->err), trace_of(implode($lines)) === trace_of($classic->err));
var_dump(str_contains($classic->err . $listing->err . json_encode($json->records), 'hunter2'));
?>
--EXPECT--
trace: 1 call {main}
trace: 2 call login DIR/main.php:12
trace: 3 call check DIR/main.php:5
trace: 3 return check DIR/main.php:6
trace: 2 return login DIR/main.php:3
trace: 2 call numbers DIR/main.php:13
trace: 2 return numbers DIR/main.php:7
trace: 2 resume numbers DIR/main.php:13
trace: 2 yield numbers DIR/main.php:8
trace: 2 resume numbers DIR/main.php:13
trace: 2 return numbers DIR/main.php:9
trace: 2 call fail DIR/main.php:14
trace: 2 unwind fail DIR/main.php:10
trace: 2 call stop DIR/main.php:16
trace: 2 unwind stop DIR/main.php:11
trace: 1 unwind {main} DIR/main.php:16
trace: 1 call check
trace: 1 return check DIR/main.php:6
bool(true)
bool(true)
bool(false)
