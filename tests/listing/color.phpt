--TEST--
Colour only on a terminal, and not under NO_COLOR
--SKIPIF--
<?php is_executable('/usr/bin/script') or die('skip needs script(1) for a terminal');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$command = php_command(['vld.view' => 'listing'], ['-r', 'return; echo 1;']);
$onTerminal = ['script', '-qec', implode(' ', array_map('escapeshellarg', $command)), '/dev/null'];

$colored = run($onTerminal, '', null, ['TERM' => 'xterm', 'NO_COLOR' => ''])->out;
$plain = run($onTerminal, '', null, ['TERM' => 'xterm', 'NO_COLOR' => '1'])->out;
var_dump(str_contains($colored, "\e[31m"), str_contains($plain, "\e"), str_contains(run($command)->err, "\e"));
var_dump(preg_replace('/\e\[\d+m/', '', $colored) === $plain);
?>
--EXPECT--
bool(true)
bool(false)
bool(false)
bool(true)
