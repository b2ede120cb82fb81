--TEST--
vld.output takes stdout, or a file that is appended to
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$file = scratch_file('a.php', '<?php chdir("/"); echo "one\n"; eval("echo \'two\';");');
$run = fn ($output) => run_php(['vld.view' => 'json', 'vld.output' => $output], [$file], '', scratch_directory());
$dump = $run('')->err;
[$main, $eval] = explode("\n", $dump);

$result = $run('-');
var_dump($result->out === "$main\none\n$eval\ntwo", $result->err);

$run('relative');
$result = $run('relative');
var_dump(file_get_contents(scratch_directory() . '/relative') === $dump . $dump, $result->out, $result->err);

$pid = run_php(['vld.active' => 1, 'vld.output' => '%p-%r-%%p-%x-%'], ['-r', 'echo getmypid();'], '', dirname($file));
var_dump(is_file(dirname($file) . "/$pid->out-1-%p-%x-%"));
var_dump($run('/dev/null')->err);
?>
--EXPECT--
bool(true)
string(0) ""
bool(true)
string(7) "one
two"
string(0) ""
bool(true)
string(0) ""
