--TEST--
A signal or a full disk leaves the old output as it was, and no draft or process behind
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip reads /proc');
extension_loaded('zlib') || die('skip needs zlib, for a report');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

// This dot says who it is, and then never ends.
files([
    'src/a.php' => '<?php if ($a) { f(); }',
    'bin/dot' => "#!/bin/sh\ngrep -q 'a -> b' && exit\necho $$ >dot.new\nmv dot.new dot.pid\nexec sleep 60",
    'out/old.svg' => 'old',
]);
chmod('bin/dot', 0755);
tree('many', 8);

function check($title, $end)
{
    echo "$title: $end, ", implode(' ', array_slice(scandir('out'), 2)), ' ', file_get_contents('out/old.svg'), "\n";
}

foreach ([['graph', 'TERM', ''], ['graph', 'INT', '-'], ['report', 'TERM', ''], ['report', 'KILL', '']] as $case) {
    [$name, $signal, $group] = $case;
    $environment = ['PATH' => getcwd() . '/bin:' . getenv('PATH')];
    [$process, $pipes, $pid] = startVld([$name, 'src', '-o', 'out/old.svg'], ['env' => $environment]);
    $dot = waitUntil(fn () => (int) @file_get_contents('dot.pid'));
    unlink('dot.pid');
    exec("kill -$signal $group$pid");
    echo stream_get_contents($pipes[2]);
    waitUntil(fn () => !isRunning($dot));
    check("$name, $signal", ending($process));
}

foreach (['HUP' => '-', 'INT' => '-', 'TERM' => '', 'KILL' => ''] as $signal => $group) {
    [$process, $pipes, $pid] = startVld(['dump', '-j1', '-o', 'out/old.svg', ...array_fill(0, 5000, 'many/0/000.php')]);
    waitUntil(fn () => glob('out/.vld-*'));
    exec("kill -$signal $group$pid");
    echo stream_get_contents($pipes[2]);
    check("dump, $signal", ending($process));
}

// A limit on the size of files acts like a full disk.
$limited = ['sh', '-c', 'trap "" XFSZ; ulimit -f 8; exec "$@"', 'sh'];
[$process, $pipes] = startVld(['dump', 'many', '-o', 'out/old.svg'], ['through' => $limited]);
echo str_replace(getcwd(), '$PWD', stream_get_contents($pipes[2]));
check('no room', ending($process));
?>
--EXPECT--
graph, TERM: signal 15, old.svg old
graph, INT: signal 2, old.svg old
report, TERM: signal 15, old.svg old
report, KILL: signal 9, old.svg old
dump, HUP: signal 1, old.svg old
dump, INT: signal 2, old.svg old
dump, TERM: signal 15, old.svg old
dump, KILL: signal 9, old.svg old
vld: cannot write $PWD/out/old.svg: File too large
no room: status 2, old.svg old
