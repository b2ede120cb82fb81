--TEST--
A request that vld.max_evals stopped leaves the next one alone
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

scratch_file('index.php', '<?php register_shutdown_function(fn () => print("end"));
    for ($i = 1; $i <= $_GET["n"]; $i++) { eval("echo $i, \' \';"); }');
$server = new Server('CLI', ['vld.max_evals' => 2]);
foreach ([2, 3, 2, 5, 1] as $evals) {
    echo "$evals: [", $server->get('index.php', "n=$evals"), "]\n";
}
?>
--EXPECT--
2: [1 2 end]
3: [1 2 ]
2: [1 2 end]
5: [1 2 ]
1: [1 end]
