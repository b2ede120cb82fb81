<?php

// Code that leaves a file behind if it runs.

require_once __DIR__ . '/company.inc';

/** It has no quotes that an INI value or a command of phpdbg would trip over. */
function trap($name = 'trap')
{
    return "touch('" . scratch_directory() . "/$name.sprung');";
}

function trap_file($name = 'trap')
{
    return scratch_file("$name.php", '<?php ' . trap($name));
}

/** The names of the traps that have run since the last call. */
function sprung()
{
    $files = glob(scratch_directory() . '/*.sprung');
    array_map('unlink', $files);

    return implode(', ', array_map(fn ($file) => basename($file, '.sprung'), $files)) ?: 'nothing';
}

/** Takes a route as usual and then in dump-only mode. $route gets the settings, and returns what run() does. */
function check_route($label, $route, $dump_only = ['vld.execute' => 0])
{
    $route([]);
    $usually = sprung();
    $result = $route($dump_only);
    $dumped = preg_match_all("/ INIT_FCALL .*'touch'/", $result->err);
    echo "$label: usually runs $usually; now runs ", sprung(), ", dumps $dumped, exits $result->status\n";
}
