--TEST--
Every "live", "dead" and "paths" mark in the cases holds
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$checked = 0;
foreach (case_files() as $file) {
    $dump = run_php(['vld.execute' => 0, 'vld.verbosity' => 0], [$file])->err;
    $live = $paths = [];
    foreach (array_slice(explode("\nfunction name:  ", $dump), 1) as $body) {
        preg_match_all('/^([ \d]{5}) [ \d]{4}\d([* ])/m', $body, $rows, PREG_SET_ORDER);
        foreach ($rows as [, $shown, $mark]) {
            $line = (int) $shown ?: $line;
            $live[$line] = ($live[$line] ?? false) || $mark !== '*';
        }
        $paths[strtok($body, "\n")] = preg_match('/^paths: first \d+ of at least (\d+)$/m', $body, $total)
            ? (int) $total[1]
            : preg_match_all('/^path #/m', $body);
    }
    foreach (file($file) as $index => $text) {
        if (preg_match('~// (live|dead)$~', $text, $mark)) {
            $holds = ($live[$index + 1] ?? null) === ($mark[1] === 'live');
        } elseif (preg_match('~function &?(\w+).*// paths: (\d+)$~', $text, $mark)) {
            $holds = $paths[$mark[1]] === (int) $mark[2];
        } else {
            continue;
        }
        $checked++;
        echo $holds ? '' : basename($file) . ':' . ($index + 1) . " is wrong: $text";
    }
}
var_dump($checked > 45);
?>
--EXPECT--
bool(true)
