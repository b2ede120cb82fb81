--TEST--
A killed worker is replaced; a closed pipe, Ctrl-C or a kill leaves no process behind
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

tree('src', 200);

/** Starts a dump that stalls, since nobody reads its output yet. */
function start($through = [])
{
    [$process, $pipes, $pid] = startVld(['dump', '-j2', 'src'], ['through' => $through]);
    fgets($pipes[1]);
    return [$process, $pipes, $pid, children($pid, 'main.php')];
}

function finish($title, $process, $pipes, $workers)
{
    $errors = stream_get_contents($pipes[2]);
    $end = ending($process);
    waitUntil(fn () => array_filter($workers, 'isRunning') === []);
    echo "$title: ", count($workers), " workers gone, $end\n$errors";
}

[$process, $pipes, $pid, $workers] = start();
fclose($pipes[1]);
finish('head', $process, $pipes, $workers);

[$process, $pipes, $pid, $workers] = start();
exec("kill -INT -$pid");
finish('Ctrl-C', $process, $pipes, $workers);

[$process, $pipes, $pid, $workers] = start();
proc_terminate($process, 9);
finish('kill', $process, $pipes, $workers);

[$process, $pipes, $pid, $workers] = start();
exec("kill -KILL $workers[0]");
echo preg_match_all('/^function same\(\)/m', stream_get_contents($pipes[1])), " of 200 dumped\n";
finish('worker killed', $process, $pipes, $workers);

[$process, $pipes, $pid, $workers] = start(['nohup']);
exec("kill -HUP -$pid");
echo preg_match_all('/^function same\(\)/m', stream_get_contents($pipes[1])), " of 200 dumped\n";
finish('hang-up under nohup', $process, $pipes, $workers);
?>
--EXPECTF--
head: 2 workers gone, status 141
Ctrl-C: 2 workers gone, signal 2
kill: 2 workers gone, signal 9
199 of 200 dumped
worker killed: 2 workers gone, status 2
vld: src/%s.php: PHP was ended by SIGKILL, as when memory runs out
200 of 200 dumped
hang-up under nohup: 2 workers gone, status 0
