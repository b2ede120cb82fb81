--TEST--
The command says what is wrong with its surroundings, and finds a script on PATH
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['bin/tool' => '<?php echo "found\n";', 'killed.php' => '<?php exec("kill -KILL " . getmypid());']);
chmod('bin/tool', 0755);

[, $err, $status] = vld(['dump', '-r', ''], ['php' => ['-n', '-ddisable_functions=proc_open']]);
echo str_replace(ROOT, '.', $err), "[$status]\n";
show(['diff', '-', '-'], ['stdin' => '<?php echo 1;']);
show(['run', '-o', 'results', 'tool'], ['env' => ['PATH' => getcwd() . '/bin']]);
show(['run', 'killed.php']);
showEchoes(['dump', '-r', 'echo __FILE__;']);
?>
--EXPECT--
vld: this needs proc_open(), which disable_functions forbids
Run it as: php -d disable_functions= ./bin/vld dump ...
[2]
$ vld diff - -
! vld: stdin can be only one of the two inputs
! Try 'vld diff --help'.
[2]
$ vld run -o results tool
found
$ vld run killed.php
! vld: signal 9 ended the program before it could write its results
[137]
$ vld dump -r echo __FILE__;
ECHO "Command line code"
