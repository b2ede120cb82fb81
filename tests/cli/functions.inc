<?php

// Runs bin/vld as a user would. A ZTS build only pretends to chdir(), so each child is told its folder.

const ROOT = __DIR__ . '/../..';

function files($files)
{
    foreach ($files as $path => $text) {
        is_dir(dirname($path)) || mkdir(dirname($path), 0777, true);
        file_put_contents($path, $text);
    }
}

/** The command line. $how: php (its flags), script, stdin, env. */
function command($arguments, $how = [])
{
    return [PHP_BINARY, ...$how['php'] ?? ['-n'], $how['script'] ?? ROOT . '/bin/vld', ...$arguments];
}

/** Returns stdout, stderr and the exit status. */
function vld($arguments, $how = [])
{
    $streams = [tmpfile(), tmpfile(), tmpfile()];
    fwrite($streams[0], $how['stdin'] ?? '');
    rewind($streams[0]);
    $environment = ($how['env'] ?? []) + getenv();
    $status = proc_close(proc_open(command($arguments, $how), $streams, $pipes, getcwd(), $environment));
    $read = fn ($stream) => str_replace(getcwd(), '$PWD', file_get_contents(stream_get_meta_data($stream)['uri']));
    return [$read($streams[1]), $read($streams[2]), $status];
}

/** Prints a run: its stdout, or only the lines that match $filter, then its stderr and any status but 0. */
function show($arguments, $how = [], $filter = '//')
{
    [$out, $err, $status] = vld($arguments, $how);
    echo '$ vld ', addcslashes(implode(' ', $arguments), "\0..\37"), "\n";
    echo implode(preg_grep($filter, preg_split('/^/m', $out)));
    echo preg_replace('/^(?=.)/m', '! ', $err), $status === 0 ? '' : "[$status]\n";
}

/** Like show(), with only the strings that a listing echoes, which is the same on every PHP. */
function showEchoes($arguments, $how = [])
{
    ob_start();
    show($arguments, $how, '/ECHO "/');
    echo preg_replace('/^.*(?=ECHO ")/m', '', ob_get_clean());
}

/** A tree whose files differ much in size, so that workers finish out of order. */
function tree($folder, $count)
{
    for ($i = 0; $i < $count; $i++) {
        $body = str_repeat("if (\$a) { f($i); }\n", $i % 7 === 0 ? 400 : 1);
        files([sprintf('%s/%d/%03d.php', $folder, intdiv($i, 10), $i) => "<?php function same() {}\n$body"]);
    }
}

/** The ids of the running children of a process, whose command line holds $word. Linux only. */
function children($pid, $word = '')
{
    $children = [];
    foreach (glob('/proc/[0-9]*/stat') as $file) {
        if (
            preg_match("/^(\d+) .*\) [^Z] $pid /s", (string) @file_get_contents($file), $match)
            && str_contains((string) @file_get_contents("/proc/$match[1]/cmdline"), $word)
        ) {
            $children[] = (int) $match[1];
        }
    }
    return $children;
}

function isRunning($pid)
{
    return preg_match('/\) [^Z] /', (string) @file_get_contents("/proc/$pid/stat")) === 1;
}

/** Starts the command in a process group of its own, behind $how['through']. Returns the process, its pipes and id. */
function startVld($arguments, $how = [])
{
    $command = ['setsid', ...$how['through'] ?? [], ...command($arguments, $how)];
    $descriptors = [['pipe', 'r'], ['pipe', 'w'], ['pipe', 'w']];
    $process = proc_open($command, $descriptors, $pipes, getcwd(), ($how['env'] ?? []) + getenv());
    return [$process, $pipes, proc_get_status($process)['pid']];
}

/** Waits for a process, and says how it ended. */
function ending($process)
{
    $status = waitUntil(fn () => ($status = proc_get_status($process))['running'] ? null : $status);
    return $status['signaled'] ? "signal {$status['termsig']}" : "status {$status['exitcode']}";
}

function waitUntil($condition)
{
    for ($tries = 0; !($value = $condition()); $tries++) {
        $tries < 3000 || exit("gave up waiting\n");
        usleep(10000);
    }
    return $value;
}
