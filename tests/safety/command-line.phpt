--TEST--
Dump-only runs nothing by any route of the command line
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$empty = scratch_file('empty.php', '');
$routes = [
    'a file' => [[], [$file]],
    '-f' => [[], ['-f', $file]],
    'stdin' => [[], [], file_get_contents($file)],
    '-r' => [[], ['-r', trap()]],
    '-B' => [[], ['-B', trap()]],
    '-R' => [[], ['-R', trap()], "one\ntwo\n"],
    '-F' => [[], ['-F', $file], "one\n"],
    '-E' => [[], ['-E', trap()]],
    'prepend' => [['auto_prepend_file' => $file], [$empty]],
    'append' => [['auto_append_file' => $file], [$empty]],
    'skipped prepend' => [['auto_prepend_file' => $file, 'vld.skip_prepend' => 1], [$empty]],
    'skipped append' => [['auto_append_file' => $file, 'vld.skip_append' => 1], [$empty]],
    'filtered prepend' => [['auto_prepend_file' => "\"php://filter/resource=$file\""], [$empty]],
    'excluded' => [['vld.exclude' => '*'], [$file]],
    'another stage' => [['vld.stage' => 'optimized', 'vld.only' => 'other'], [$file]],
    'no output' => [['vld.output' => "$empty/dump"], [$file]],
    'evals allowed' => [['vld.max_evals' => 5, 'vld.active' => 0], [$file]],
];
foreach ($routes as $label => $route) {
    check_route($label, fn ($settings) => run_php($settings + $route[0], $route[1], $route[2] ?? ''));
}
?>
--EXPECT--
a file: usually runs trap; now runs nothing, dumps 1, exits 0
-f: usually runs trap; now runs nothing, dumps 1, exits 0
stdin: usually runs trap; now runs nothing, dumps 1, exits 0
-r: usually runs trap; now runs nothing, dumps 1, exits 0
-B: usually runs trap; now runs nothing, dumps 1, exits 0
-R: usually runs trap; now runs nothing, dumps 2, exits 0
-F: usually runs trap; now runs nothing, dumps 1, exits 0
-E: usually runs trap; now runs nothing, dumps 1, exits 0
prepend: usually runs trap; now runs nothing, dumps 1, exits 0
append: usually runs trap; now runs nothing, dumps 1, exits 0
skipped prepend: usually runs trap; now runs nothing, dumps 0, exits 0
skipped append: usually runs trap; now runs nothing, dumps 0, exits 0
filtered prepend: usually runs trap; now runs nothing, dumps 1, exits 0
excluded: usually runs trap; now runs nothing, dumps 0, exits 0
another stage: usually runs trap; now runs nothing, dumps 0, exits 0
no output: usually runs trap; now runs nothing, dumps 0, exits 0
evals allowed: usually runs trap; now runs nothing, dumps 0, exits 0
