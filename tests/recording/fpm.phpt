--TEST--
Each request has its own results, and a pool cannot ask for calls
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_sapi('FPM');
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

require __DIR__ . '/../support/servers.inc';

scratch_file('index.php', '<?php function f($n) { echo $n ? "yes" : "no"; } f($_GET["n"]);');
$cases = [
    'at startup' => [['vld.record' => 'calls,branches'], []],
    'in the pool' => [[], ['vld.record' => '"calls,branches"']],
    'off in the pool' => [['vld.record' => 'calls,branches'], ['vld.active' => 0]],
];
foreach ($cases as $label => [$settings, $pool]) {
    $output = scratch_file('recording.json', '');
    $settings += ['vld.view' => 'json', 'vld.output' => $output, 'vld.only' => 'f'] + (opcache_settings() ?? []);
    $server = new Server('FPM', $settings, 1, $pool);
    echo "$label: ", $server->get('index.php', 'n=0'), ' ', $server->get('index.php', 'n=1'), "\n";
    echo $server->stop();
    foreach (bodies_of(decode_json_lines(file_get_contents($output))) as $body) {
        echo $body['calls'] ?? 'no', ' calls, ', choices_of($body), "\n";
    }
}
?>
--EXPECT--
at startup: no yes
vld: vld.record=branches switches off OPcache and its JIT
1 calls, -true +false
1 calls, +true -false
in the pool: no yes
vld: vld.record=calls is refused: it must be set as PHP starts, in php.ini or with -d, and not for a pool or a host; and the extension must be loaded there too
vld: vld.record=branches switches off OPcache and its JIT
no calls, -true +false
no calls, +true -false
off in the pool: no yes
