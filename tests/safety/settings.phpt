--TEST--
Nothing runs with a wrong value for vld.execute, or with vld.active=0
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$cases = [['off'], [''], ['flase'], ['2'], ['-1'], ['1x'], ['0', 1], ['0', 0], ['0', 'maybe']];
foreach ($cases as $case) {
    $settings = ['vld.execute' => $case[0]] + (isset($case[1]) ? ['vld.active' => $case[1]] : []);
    check_route(http_build_query($settings), fn ($chosen) => run_php($chosen, [$file]), $settings);
}
echo run_php(['vld.execute' => 0, 'vld.active' => 0, 'auto_append_file' => $file], [$file])->err;
echo run_php(['vld.execute' => 'flase', 'vld.exclude' => '*'], [$file])->err;
?>
--EXPECT--
vld.execute=off: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=flase: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=2: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=-1: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=1x: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=0&vld.active=1: usually runs trap; now runs nothing, dumps 1, exits 0
vld.execute=0&vld.active=0: usually runs trap; now runs nothing, dumps 0, exits 0
vld.execute=0&vld.active=maybe: usually runs trap; now runs nothing, dumps 1, exits 0
vld: nothing ran, because vld.execute=0, and nothing was dumped, because vld.active=0
vld: vld.execute must be 0 or 1, not "flase"; using 0
vld: nothing was dumped: vld.only and vld.exclude leave none of the code that was loaded
