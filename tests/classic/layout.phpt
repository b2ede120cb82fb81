--TEST--
The classic view has the bytes of VLD 0.19.1, but for the branch and path lines
--SKIPIF--
<?php is_dir(__DIR__ . '/../fixtures/classic/' . substr(PHP_VERSION, 0, 3)) or die('skip no samples for this PHP');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$variants = [
    'default' => [],
    'quiet' => ['vld.verbosity' => 0],
    'verbose' => ['vld.verbosity' => 2],
    'nopaths' => ['vld.dump_paths' => 0],
    'tabs' => ['vld.format' => 1],
    'at' => ['vld.format' => 1, 'vld.col_sep' => '@'],
];
$folder = realpath(FIXTURES . '/classic');
$samples = glob("$folder/" . substr(PHP_VERSION, 0, 3) . '/*.txt');
foreach ($samples as $sample) {
    [$name, $variant] = explode('.', basename($sample));
    $dump = run_php(['vld.active' => 1] + $variants[$variant], ['-l', "$name.php"], '', $folder)->err;
    $dump = preg_replace('/^(branch: |path #|paths: ).*\n/m', '', str_replace("$folder/", '', $dump));
    if ($dump !== file_get_contents($sample)) {
        echo basename($sample), " differs:\n$dump";
    }
}
var_dump(count($samples) >= 5);
?>
--EXPECT--
bool(true)
