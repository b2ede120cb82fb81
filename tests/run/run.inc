<?php

// What the tests of `vld run` share.

require __DIR__ . '/../cli/cli.inc';

mkdir('tmp');

/** $how for a command that reads ini files as usual, but only the test's own, and keeps its temporary files in view. */
function withIniFiles($ini = '')
{
    files(['php.ini' => '', 'conf.d/user.ini' => $ini]);
    $folder = getcwd();
    $environment = ['PHPRC' => $folder, 'PHP_INI_SCAN_DIR' => "$folder/conf.d", 'TMPDIR' => "$folder/tmp"];
    return ['php' => [], 'env' => $environment];
}

/** Prints the lines of an LCOV file that ran, and those that did not, for each source. */
function showLines($lcov)
{
    foreach (explode("end_of_record\n", file_get_contents($lcov), -1) as $record) {
        preg_match('/^SF:(.*)/m', $record, $name);
        preg_match_all('/^DA:(\d+),[1-9]/m', $record, $ran);
        preg_match_all('/^DA:(\d+),0/m', $record, $missed);
        echo "$name[1]: ran ", json_encode(array_map('intval', $ran[1])), ', missed ';
        echo json_encode(array_map('intval', $missed[1])), "\n";
    }
}

function showLeftovers()
{
    echo 'left behind: ', json_encode(array_slice(scandir('tmp'), 2)), "\n";
}

/** Code for a program: php() runs another PHP, and prints all that came of it. */
const STARTS_PHP = '<?php function php($words, $binary = PHP_BINARY) {
    $process = proc_open([$binary, ...$words], [1 => ["pipe", "w"], 2 => ["pipe", "w"]], $pipes);
    echo json_encode([stream_get_contents($pipes[1]), stream_get_contents($pipes[2]), proc_close($process)]), "\n";
}';

/** Code for a program: choose(N) runs line 2 and line N. */
const CHOICES = '<?php
    function choose($n) { return "line$n"(); }
    function line3() { return "three"; }
    function line4() { return "four"; }
    function line5() { return "five"; }
    function line6() { return "six"; }';
