--TEST--
vld run: a program that handles a signal gets it once, whether it was sent to vld or to the group
--SKIPIF--
<?php
function_exists('pcntl_signal') || die('skip needs pcntl');
PHP_OS_FAMILY === 'Linux' || die('skip needs Linux');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files(['job.php' => '<?php pcntl_async_signals(true);
    foreach (["HUP", "INT", "QUIT", "TERM", "USR1", "USR2"] as $name) {
        pcntl_signal(constant("SIG$name"), fn () => print "$name\n");
    }
    echo "ready\n";
    while (!file_exists("go")) { usleep(1000); }']);

[$process, $pipes, $pid] = startVld(['run', '-o', 'out.txt', 'job.php'], withIniFiles());
echo fgets($pipes[1]);
foreach (['HUP', 'INT', 'QUIT', 'TERM', 'USR1', 'USR2'] as $signal) {
    foreach ([$pid, "-$pid"] as $target) {
        $witness = waitUntil(fn () => children($pid, 'exit 1'))[0];
        exec("kill -$signal $target");
        echo trim(fgets($pipes[1])), ' ';
        // The signal has been dealt with once a new witness is at its post.
        waitUntil(fn () => !file_exists("/proc/$witness"));
    }
}
touch('go');
echo "\n", stream_get_contents($pipes[1]), stream_get_contents($pipes[2]), ending($process), "\n";
var_dump(str_contains(file_get_contents('out.txt'), '{main}'));
?>
--EXPECT--
ready
HUP HUP INT INT QUIT QUIT TERM TERM USR1 USR1 USR2 USR2 
status 0
bool(true)
