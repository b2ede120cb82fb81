--TEST--
Concurrent workers neither overwrite nor interleave their dumps and graphs
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
need_sapi('FPM');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

// About 200 KiB of JSON, which takes several writes.
$functions = array_map(fn ($n) => "function f$n(\$a) { " . str_repeat('if ($a) echo $a;', 10) . ' }', range(1, 40));
scratch_file('index.php', '<?php ' . implode("\n", $functions) . ' usleep(20000); echo getmypid();');

foreach (['all', 'each.%p', 'each.%p.%r'] as $case => $name) {
    mkdir($directory = scratch_directory() . "/$case");
    $settings = ['vld.view' => 'json', 'vld.output' => "$directory/$name.json", 'vld.max_paths' => 4];
    $server = new Server('FPM', $settings + ['vld.save_paths' => 1, 'vld.save_dir' => $directory], 4);
    $sockets = array_map(fn () => $server->send('index.php'), range(1, 24));
    $served = array_count_values(array_map([$server, 'receive'], $sockets));
    $server->stop();

    $expected = [];
    foreach ($served as $process => $count) {
        foreach (range(1, $count) as $request) {
            $file = "$directory/" . strtr($name, ['%p' => $process, '%r' => $request]) . '.json';
            $expected[$file] = ($expected[$file] ?? 0) + 41;
            $graphs[] = file_get_contents("$directory/paths.$process.$request.dot");
        }
    }
    $files = glob("$directory/*.json");
    $found = array_combine($files, array_map(fn ($file) => count(array_filter(file($file), 'json_decode')), $files));
    $modes = array_unique(array_map(fn ($file) => decoct(fileperms($file) & 0777), glob("$directory/*")));
    echo json_encode([count($served) > 1, $found == $expected, array_sum($found), $modes]), "\n";
}
echo count($graphs), ' graphs, ', count(array_unique($graphs)), ' distinct, of ';
echo substr_count($graphs[0], 'subgraph '), " bodies\n";
?>
--EXPECT--
[true,true,984,["600"]]
[true,true,984,["600"]]
[true,true,984,["600"]]
72 graphs, 1 distinct, of 41 bodies
