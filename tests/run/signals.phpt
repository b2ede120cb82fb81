--TEST--
vld run: a signal ends the program as it would without us, and leaves the old output and nothing else
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files(['job.php' => '<?php echo getmypid(), "\n"; while (!file_exists("go")) { usleep(1000); } echo "finished\n";']);

function attempt($signal, $group, $how)
{
    files(['out.txt' => 'old']);
    [$process, $pipes, $pid] = startVld(['run', '-o', 'out.txt', 'job.php'], $how);
    $job = (int) fgets($pipes[1]);
    exec("kill -$signal $group$pid");
    if (isset($how['through'])) {
        usleep(50000);
        touch('go');
    }
    $out = trim(stream_get_contents($pipes[1]));
    stream_get_contents($pipes[2]);
    // A shell shows the same for a signal as for the status that stands for it.
    [$kind, $number] = explode(' ', ending($process));
    waitUntil(fn () => !isRunning($job));
    $file = str_contains(file_get_contents('out.txt'), '{main}') ? 'new' : file_get_contents('out.txt');
    echo json_encode([$signal, (int) $number + ($kind === 'signal' ? 128 : 0), $out, $file, glob('tmp/*')]), "\n";
    @unlink('go');
}

foreach (['', 'disable_functions=pcntl_signal'] as $ini) {
    echo $ini === '' ? "As PHP is:\n" : "Without pcntl:\n";
    $how = withIniFiles($ini);
    foreach ([['INT', '-'], ['INT', ''], ['TERM', ''], ['HUP', '-'], ['KILL', '']] as [$signal, $group]) {
        attempt($signal, $group, $how);
    }
    attempt('HUP', '-', $how + ['through' => ['nohup']]);
    attempt('INT', '-', $how + ['through' => ['sh', '-c', 'trap "" INT QUIT; exec "$@"', 'sh']]);
}
?>
--EXPECT--
As PHP is:
["INT",130,"","old",[]]
["INT",130,"","old",[]]
["TERM",143,"","old",[]]
["HUP",129,"","old",[]]
["KILL",137,"","old",[]]
["HUP",0,"finished","new",[]]
["INT",0,"finished","new",[]]
Without pcntl:
["INT",130,"","old",[]]
["INT",130,"","old",[]]
["TERM",143,"","old",[]]
["HUP",129,"","old",[]]
["KILL",137,"","old",[]]
["HUP",0,"finished","new",[]]
["INT",0,"finished","new",[]]
