--TEST--
Workers have the user's extensions, whose functions are bound at compile time
--SKIPIF--
<?php
is_file(rtrim(ini_get('extension_dir'), "\0") . '/ctype.so') || die('skip needs ctype as a shared extension');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

foreach ([['-n'], ['-n', '-dextension=ctype']] as $flags) {
    preg_match('/INIT_\w+/', vld(['dump', '-r', 'ctype_digit($a);'], ['php' => $flags])[0], $match);
    echo "$match[0]\n";
}
?>
--EXPECT--
INIT_FCALL_BY_NAME
INIT_FCALL
