--TEST--
A script that loads the extension with dl() stops there under vld.execute=0, and goes on without it
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
extension_arguments() || die('skip needs the extension as a shared library');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$library = substr(extension_arguments()[1], strlen('extension='));
$code = 'register_shutdown_function(function () { ' . trap('shutdown') . ' });'
    . 'echo "before\n"; dl("vld.so"); echo json_encode(array_map(fn ($n) => $n + 1, [1])), "\n";';
foreach ([0, 1] as $execute) {
    $settings = ['extension_dir' => dirname($library), 'enable_dl' => 1, 'vld.execute' => $execute];
    $result = run([PHP_BINARY, '-n', ...setting_arguments($settings), '-r', $code]);
    echo $result->out, $result->err, "status $result->status, ran ", sprung(), "\n";
}
?>
--EXPECT--
before
vld: stopped at dl(), because vld.execute=0: load the extension as PHP starts to see the script's opcodes
status 255, ran nothing
before
[2]
status 0, ran shutdown
