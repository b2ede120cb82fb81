--TEST--
A start and a stop in the middle of a generated program give exactly that stretch
--FILE--
<?php
require __DIR__ . '/replay.inc';

ini_set('memory_limit', '-1');
$seeds = program_seeds(150);
$bodies = array_column(record_file('branches', program_driver($seeds, 1))->bodies, null, 'name');

// Each program runs once to learn its log, and again with the start and the stop at two entries of that log.
$run = run_php(['vld.record' => 'manual', 'error_reporting' => E_ALL & ~E_DEPRECATED], ['-r', '
    require $argv[1];
    foreach (json_decode($argv[2], true) as $seed => $file) {
        require $file;
        for ($run = 1; $run <= 6; $run++) {
            Run::$alarms = [];
            $log = run_program("program_$seed", $run);
            $from = mt_rand(1, count($log));
            $to = mt_rand($from + 1, count($log) + 1);
            $result = null;
            Run::$alarms = [
                $from => fn () => Vld\start_recording([$file => true]),
                $to => function () use (&$result) { $result = Vld\stop_recording(); },
            ];
            run_program("program_$seed", $run);
            echo json_encode([$seed, $log, [$from, $to], ($result ?? Vld\stop_recording())[$file] ?? null]), "\n";
        }
    }', __DIR__ . '/../support/probes.inc', json_encode(array_combine($seeds, array_map('program_file', $seeds)))]);
echo $run->err;

$hits = [0, 0];
foreach (decode_json_lines($run->out) as [$seed, $log, $stretch, $result]) {
    $body = $bodies["program_$seed"];
    $replay = new Replay($body);
    $replay->stretch = $stretch;
    $replay->run($log);

    $taken = [];
    foreach (steps_of($body) as $step => $edge) {
        isset($edge['branch'], $replay->steps[$step]) && $taken[$edge['branch']] = 1;
    }
    $recorded = $result['branches'][$body['id']] ?? [];
    array_filter($recorded) == $taken || print "seed $seed, " . json_encode($stretch) . ": other branches\n";
    array_map(function ($hit) use (&$hits) {
        $hits[$hit]++;
    }, $recorded);

    // An op that only tidies up does not cover its line, and a call does.
    $ran = array_intersect_key($body['ops'], $replay->ops);
    $calls = array_filter($ran, fn ($op) => str_starts_with($op['opcode'], 'DO_'));
    $lines = array_keys(array_filter($result['lines'] ?? []));
    $counted = array_intersect(array_column($calls, 'line'), array_column($body['lines'], 'line'));
    if (array_diff($lines, array_column($ran, 'line')) || array_diff($counted, $lines)) {
        echo "seed $seed, " . json_encode($stretch) . ": other lines\n";
    }
}
var_dump(min($hits) > 200);
?>
--EXPECT--
bool(true)
