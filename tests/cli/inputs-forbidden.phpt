--TEST--
What a walk may not look at is reported
--SKIPIF--
<?php
PHP_OS_FAMILY === 'Linux' || die('skip needs Linux');
exec('id -u') !== '0' || exec('command -v setpriv') || die('skip needs setpriv, to be root without its rights');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'src/listed/sub/a.php' => '<?php',
    'src/closed/a.php' => '<?php',
    'src/secret.php' => '<?php',
    'src/secret.txt' => '<?php',
    'src/z.php' => '<?php',
]);
symlink('closed/a.php', 'src/link');
$modes = ['src/listed' => 0444, 'src/closed' => 0, 'src/secret.php' => 0, 'src/secret.txt' => 0];
array_map('chmod', array_keys($modes), $modes);

$through = exec('id -u') === '0' ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];
foreach ([['src'], ['src/listed'], ['src/closed/a.php'], ['--suffixes=*', 'src']] as $words) {
    [$process, $pipes] = startVld(['dead', ...$words], ['through' => $through]);
    echo stream_get_contents($pipes[2]), ending($process), "\n";
}
array_map(fn ($path) => chmod($path, 0700), array_keys($modes));
?>
--EXPECT--
vld: src/closed/: Permission denied
vld: src/link: Permission denied
vld: src/listed/sub: Permission denied
vld: src/secret.php: Permission denied
status 2
vld: src/listed/sub: Permission denied
status 2
vld: src/closed/a.php: Permission denied
status 2
vld: src/closed/: Permission denied
vld: src/link: Permission denied
vld: src/listed/sub: Permission denied
vld: src/secret.php: Permission denied
vld: src/secret.txt: Permission denied
status 2
