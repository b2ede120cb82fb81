--TEST--
vld run: a fork that gives up its rights is still recorded, but cannot read the results
--SKIPIF--
<?php
function_exists('pcntl_fork') || die('skip needs pcntl');
extension_loaded('posix') || is_file(rtrim(ini_get('extension_dir'), "\0") . '/posix.so') || die('skip needs posix');
exec('id -u') === '0' || die('skip needs root');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'choose.php' => CHOICES,
    'app.php' => '<?php require "choose.php";
        if (pcntl_fork() === 0) {
            var_dump(posix_setuid(65534), choose(3), @file_get_contents(ini_get("vld.output")));
            exit;
        }
        pcntl_wait($status);',
]);
$ini = extension_loaded('posix') ? '' : 'extension=posix';
show(['run', '--source=choose.php', '-o', 'lcov.info', 'app.php'], withIniFiles($ini));
showLines('lcov.info');
?>
--EXPECT--
$ vld run --source=choose.php -o lcov.info app.php
bool(true)
string(5) "three"
bool(false)
choose.php: ran [2,3], missed [4,5,6]
