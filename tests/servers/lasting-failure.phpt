--TEST--
A server tells once of a file that it cannot write, and again after it could
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

scratch_file('index.php', '<?php echo "page ";');
$folder = scratch_directory() . '/folder';
$server = new Server('CLI', ['vld.active' => 1, 'vld.output' => "$folder/dump"]);
echo $server->get('index.php'), $server->get('index.php');
mkdir($folder);
echo $server->get('index.php');
rename($folder, "$folder.old");
echo $server->get('index.php'), $server->get('index.php'), "\n";
preg_match_all('/^vld: .*\n/m', $server->stop(), $messages);
echo without_scratch(implode($messages[0])), substr_count(file_get_contents("$folder.old/dump"), 'filename:'), "\n";
?>
--EXPECT--
page page page page page 
vld: cannot write DIR/folder/dump: No such file or directory
vld: cannot write DIR/folder/dump: No such file or directory
1
