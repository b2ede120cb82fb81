--TEST--
A pool that loads the extension itself runs nothing, unless vld.execute has reached it
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('FPM');
extension_arguments() || die('skip needs the extension as a shared library');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

require __DIR__ . '/../support/servers.inc';

trap_file();
$load = ['extension' => substr(extension_arguments()[1], strlen('extension='))];
putenv('VLD_EXTENSION=');
$cases = [
    '0 below' => [[], $load + ['vld.execute' => 0]],
    'not set' => [[], $load],
    '0 above' => [[], ['vld.execute' => 0] + $load],
    '1 above' => [[], ['vld.execute' => 1] + $load],
    '1 in php.ini' => [['vld.execute' => 1], $load],
    'calls in php.ini' => [['vld.execute' => 1, 'vld.record' => 'calls'], $load],
];
foreach ($cases as $label => [$settings, $pool]) {
    $server = new Server('FPM', $settings, 1, $pool);
    $server->get('trap.php');
    $log = $server->stop();
    preg_match_all('/vld: (.*?):/', $log, $messages);
    echo "$label: runs ", sprung(), '; says ', json_encode($messages[1]), "\n";
}
?>
--EXPECT--
0 below: runs nothing; says ["nothing will run"]
not set: runs nothing; says ["nothing will run"]
0 above: runs nothing; says []
1 above: runs trap; says []
1 in php.ini: runs trap; says []
calls in php.ini: runs trap; says ["vld.record=calls is refused"]
