--TEST--
The stated limits hold under a cap of 1 GiB: paths, and steps of the covering paths
--SKIPIF--
<?php
require __DIR__ . '/../support/effort.inc';
is_full_size_run() || die('skip runs only at full size');
?>
--INI--
memory_limit=-1
--FILE--
<?php
require __DIR__ . '/shapes.inc';

function dump($view, $file, $max_paths = 256)
{
    $command = view_command($view, $file);
    array_splice($command, -1, 0, "-dvld.max_paths=$max_paths");

    return run($command)->err . @file_get_contents(view_file($view));
}

function show($pattern, $dump)
{
    echo preg_match($pattern, $dump, $match) ? $match[0] : 'not found: ' . substr($dump, 0, 200), "\n";
}

show('/paths: .*/', substr(dump('classic', wide_file('ifs', 20), 1000000), -100));
show('/"paths":{.*?}/', dump('json', wide_file('ifs', 19), 1000000));
show('/vld: .*/', dump('classic', wide_file('ifs', 1), 1000001));

show('/\d+ paths cover .*/', dump('listing', wide_file('match arms', 50000), 1000000));
show('/\d+ paths cover .*/', dump('listing', wide_file('early returns', 50000), 1000000));
?>
--EXPECTF--
paths: first 1000000 of at least 1048576
"paths":{"count":524288,"exact":true}
vld: %Svld.max_paths%S from 0 to 1000000%S
50000 paths cover every branch:
%d paths cover all but %d edges (see vld.max_paths):
