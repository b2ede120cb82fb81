--TEST--
vld run gives one result for a program that forks, and names a child that it could not wait for
--SKIPIF--
<?php
function_exists('pcntl_fork') || die('skip needs pcntl');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'choose.php' => CHOICES,
    'app.php' => '<?php require "choose.php";
        if (($child = pcntl_fork()) === 0) {
            choose(3);
            exit;
        }
        pcntl_waitpid($child, $status);
        if (($child = pcntl_fork()) === 0) {
            choose(5);
            exec("kill -KILL " . getmypid());
        }
        pcntl_waitpid($child, $status);
        if (pcntl_fork() === 0) {
            choose(6);
            touch("started");
            for ($tries = 0; $tries < 3000 && !file_exists("go"); $tries++) {
                usleep(10000);
            }
            exit("the daemon ends\n");
        }
        while (!file_exists("started")) {
            usleep(1000);
        }
        choose(4);',
]);
[$process, $pipes] = startVld(['run', '--source=choose.php', '-o', 'lcov.info', 'app.php'], withIniFiles());
echo ending($process), "\n";
showLines('lcov.info');
touch('go');
echo stream_get_contents($pipes[1]), stream_get_contents($pipes[2]);
showLeftovers();
?>
--EXPECTF--
status 0
choose.php: ran [2,3,4], missed [5,6]
the daemon ends
vld: process %d (%Sapp.php) is left out: it was killed, crashed, became another program, or could not write
vld: process %d (%Sapp.php) is left out: it was still running when the program ended
left behind: []
