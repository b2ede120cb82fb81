--TEST--
vld run records the PHP processes that the program starts, and does not change what they do
--FILE--
<?php
require __DIR__ . '/run.inc';

$extension = getenv('VLD_EXTENSION') ? "'-dextension=' . getenv('VLD_EXTENSION')" : "'-dprecision=9'";
files([
    'src/choose.php' => CHOICES,
    'src/unused.php' => "<?php\nfile_put_contents('ran', '');",
    'php.php' => STARTS_PHP,
    'child.php' => '<?php require __DIR__ . "/src/choose.php"; require __DIR__ . "/php.php";
        echo choose((int) $argv[1]), " ", ini_get("precision");
        isset($argv[2]) && php([__FILE__, $argv[2]]);
        fwrite(STDERR, "said");
        exit(3);',
    'app.php' => "<?php require 'php.php'; chdir('src'); \$child = __DIR__ . '/child.php';
        php([\$child, 3, 4]);
        php([$extension, \$child, 5]);
        php(['-n', \$child, 6]);
        php(['-dvld.max_paths=many', '-r', 'echo 1;']);",
]);
show(['run', '--source=src', '-o', 'lcov.info', 'app.php'], withIniFiles('precision=9'));
showLines('lcov.info');
var_dump(file_exists('ran'));
showLeftovers();

echo "The command itself may have no ini files:\n";
vld(['run', '--source=src/choose.php', '-o', 'lcov.info', 'app.php'], ['php' => ['-n']] + withIniFiles());
showLines('lcov.info');
?>
--EXPECTF--
$ vld run --source=src -o lcov.info app.php
["three 9[\"four 9\",\"said\",3]\n","said",3]
["five 9","said",3]
["six 14","said",3]
["1","",0]
! vld: vld.max_paths%s
src/choose.php: ran [2,3,4,5], missed [6]
src/unused.php: ran [], missed [2]
bool(false)
left behind: []
The command itself may have no ini files:
src/choose.php: ran [2,3,4,5], missed [6]
