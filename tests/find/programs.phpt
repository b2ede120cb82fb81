--TEST--
The search that the help and the manual advertise finds each way to start a program
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

files(['a.php' => '<?php system($a); exec($a); shell_exec($a); passthru($a); `$a`;
    popen($a, "r"); proc_open($a, [], $pipes); pcntl_exec($a); escapeshellarg($a);']);
foreach ([vld(['--help'])[0], vld(['find', '--help'])[0], file_get_contents(ROOT . '/docs/audit.md')] as $text) {
    preg_match('/vld find (--call=\S+) \./', $text, $match);
    $records = array_map('json_decode', explode("\n", trim(vld(['find', $match[1], '--view=json', 'a.php'])[0])));
    echo implode(' ', array_column($records, 'target')), "\n";
}
?>
--EXPECT--
system exec shell_exec passthru shell_exec popen proc_open pcntl_exec
system exec shell_exec passthru shell_exec popen proc_open pcntl_exec
system exec shell_exec passthru shell_exec popen proc_open pcntl_exec
