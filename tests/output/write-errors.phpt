--TEST--
A full disk or a closed pipe gives at most one message for each file, and leaves the script alone
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
file_exists('/dev/full') || die('skip needs /dev/full');
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

// The script takes back the signal that the command line ignores, as many tools do.
$script = 'function_exists("pcntl_signal") && pcntl_signal(SIGPIPE, SIG_DFL);
    for ($i = 0; $i < 500; $i++) { eval("\$sum = $i;"); }
    exit($sum === 499 && !error_get_last() ? 3 : 4);';
$directory = scratch_directory();
$cases = [
    'full file' => ['"$@"', ['vld.output' => '/dev/full']],
    'full stderr' => ['"$@" 2>/dev/full', []],
    'full stdout' => ['"$@" >/dev/full', ['vld.output' => '-']],
    'size limit' => ['ulimit -f 8; "$@"', ['vld.output' => 'dump', 'vld.save_paths' => 1, 'vld.save_dir' => '.']],
    'stdout to a closed pipe' => ['"$@" | true', ['vld.output' => '-']],
    'stderr to a closed pipe' => ['"$@" 2>&1 | true', []],
    'no stderr' => ['"$@" 2>&-', []],
];
foreach ($cases as $label => [$shell, $settings]) {
    $php = php_command($settings + ['vld.active' => 1], ['-r', $script]);
    $result = run(['bash', '-o', 'pipefail', '-c', $shell, 'bash', ...$php], '', $directory);
    echo "$label: exits $result->status\n", without_scratch($result->err);
}
?>
--EXPECTF--
full file: exits 3
vld: cannot write /dev/full: No space left on device
full stderr: exits 3
full stdout: exits 3
vld: cannot write stdout: No space left on device
size limit: exits 3
vld: cannot write DIR/%s: File too large
vld: cannot write DIR/%s: File too large
stdout to a closed pipe: exits 3
vld: cannot write stdout: Broken pipe
stderr to a closed pipe: exits 3
no stderr: exits 3
