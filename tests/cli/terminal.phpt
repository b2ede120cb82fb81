--TEST--
Colour and progress appear on a terminal only
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

/** What reaches a terminal. Stdout goes to $stdout, or to a reader that starts late, which makes the run long. */
function onTerminal($arguments, $stdout, $environment = [])
{
    $environment += ['TERM' => 'xterm', 'NO_COLOR' => ''] + getenv();
    $process = proc_open(command($arguments), [['pty'], $stdout, ['pty']], $pipes, getcwd(), $environment);
    if ($stdout !== ['pty']) {
        fgets($pipes[1]);
        usleep(600000);
        stream_get_contents($pipes[1]);
    }
    return @stream_get_contents($pipes[2]);
}

$hasColor = fn ($text) => preg_match('/\e\[\d+m/', $text) === 1;
var_dump($hasColor(onTerminal(['dump', '-r', 'f();'], ['pty'])));
var_dump($hasColor(onTerminal(['dump', '-r', 'f();'], ['pty'], ['NO_COLOR' => '1'])));
echo onTerminal(['graph', '-r', 'f();', '--format=png'], ['pty']);

tree('src', 30);
var_dump(preg_match('/^(\r\d+ of 30 files\e\[K)+\r\e\[K$/D', onTerminal(['dump', 'src'], ['pipe', 'w'])));
?>
--EXPECT--
bool(true)
bool(false)
vld: will not write png to a terminal: add -o graph.png
Try 'vld graph --help'.
int(1)
