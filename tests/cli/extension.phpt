--TEST--
The command finds the extension wherever it is
--SKIPIF--
<?php
getenv('VLD_EXTENSION') || die('skip needs vld as a shared extension');
PHP_OS_FAMILY === 'Linux' || die('skip reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

mkdir('copy');
mkdir('installed');
proc_close(proc_open(['cp', '-R', ROOT . '/bin', ROOT . '/cli', 'copy'], [], $pipes, getcwd()));
symlink('copy/bin/vld', 'vld');
$extension = getenv('VLD_EXTENSION');

function attempt($title, $php = [], $override = '')
{
    echo "$title: ";
    $how = ['script' => 'vld', 'php' => ['-n', '-dextension_dir=installed', ...$php]];
    [$out, $err, $status] = vld(['dump', '-r', 'echo 7;'], $how + ['env' => ['VLD_EXTENSION' => $override]]);
    echo $status, ' ', substr_count($out, 'ECHO 7'), "\n$err";
}

attempt('nowhere');
attempt('named', override: $extension);
attempt('named wrongly', override: 'missing.so');
attempt('loaded', ["-dextension=$extension"]);
attempt('a vld without our functions', ["-dextension=$extension", '-ddisable_functions=vld\render_file']);

files(['copy/modules/vld.so' => 'built for something else']);
attempt('unloadable');
copy($extension, 'installed/vld.so');
attempt('installed');
rename('installed/vld.so', 'copy/modules/vld.so');
attempt('built');
?>
--EXPECTF--
nowhere: 2 0
vld: cannot find the vld extension for %s
Build it for this PHP (phpize && ./configure && make), or give the path of vld.so in VLD_EXTENSION%s
named: 0 1
named wrongly: 2 0
vld: there is no extension file missing.so
loaded: 0 1
a vld without our functions: 2 0
vld: the extension named vld in %s is Derick Rethans's VLD %s; this command needs its own
Build it for this PHP%s
unloadable: 2 0
vld: %s cannot load $PWD/copy/modules/vld.so
%sUnable to load dynamic library%s
Build it for this PHP (phpize && ./configure && make), or give the path of vld.so in VLD_EXTENSION%s
installed: 0 1
built: 0 1
