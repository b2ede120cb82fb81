--TEST--
vld run: the program keeps its arguments, streams and status
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

files([
    'app.php' => '<?php require "vendor/lib.php"; function f() { echo fgets(STDIN); }
        f(); echo json_encode([$argv, ini_get("precision")]), "\n"; exit(7);',
    'vendor/lib.php' => '<?php function lib() {}',
]);
$table = fn ($text) => substr($text, strrpos($text, "\n\n") + 2);
$words = ['run', '--exclude=vendor/*', '-d', 'precision=5', 'app.php', '--help', '--', '-o', 'x'];
[$out, $err, $status] = vld($words, ['stdin' => "typed\n"]);
echo $out, $table($err), "[$status]\n";

$name = "it's 100%p \${HOME}.json";
file_put_contents($name, "older\n");
show(['run', '--view=json', '--record=calls', '--only=f,lib', '-o', $name, 'app.php']);
echo json_encode(array_column(array_map('json_decode', file($name)), 'calls', 'name')), "\n";

show(['run']);
show(['run', 'missing.php']);
show(['run', '--record=lines', 'app.php']);
show(['run', '--view=report', 'app.php']);
show(['run', '--record=trace', '-o', 'report.html', 'app.php']);
show(['run', '-o', 'app.php', 'app.php']);
?>
--EXPECT--
typed
[["app.php","--help","--","-o","x"],"5"]
   lines          branches
  2 of 2  100.0%    0 of 0  -  app.php
  2 of 2  100.0%    0 of 0  -  in all
[7]
$ vld run --view=json --record=calls --only=f,lib -o it's 100%p ${HOME}.json app.php
[["app.php"],"14"]
[7]
{"f":1,"lib":0}
$ vld run
! vld: no script given
! Try 'vld run --help'.
[2]
$ vld run missing.php
! vld: cannot run missing.php: no such file
[2]
$ vld run --record=lines app.php
! vld: --record must be a list of calls, branches, counts, trace, manual, not 'lines'
! Try 'vld run --help'.
[2]
$ vld run --view=report app.php
! vld: stdout belongs to the program, so a report needs -o report.html
! Try 'vld run --help'.
[2]
$ vld run --record=trace -o report.html app.php
! vld: the report view cannot show a trace: choose listing, classic, json
! Try 'vld run --help'.
[2]
$ vld run -o app.php app.php
! vld: will not write to app.php: it is an input, or is named like one
[2]
