--TEST--
A script that reopens its standard streams gets no dump in its own files
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$file = scratch_file('daemon.php', '<?php fclose(STDIN); fclose(STDOUT); fclose(STDERR);
    $in = fopen("/dev/null", "r"); $out = fopen("out", "w"); $err = fopen("err", "w");
    eval("echo \'logged\';");');
foreach (['', '-', 'dump'] as $output) {
    $result = run_php(['vld.active' => 1, 'vld.output' => $output], [$file], '', $directory = scratch_directory());
    $dumps = array_map(
        fn ($text) => substr_count($text, 'filename:'),
        [$result->err, $result->out, (string) @file_get_contents("$directory/dump")]
    );
    echo json_encode([file_get_contents("$directory/out"), file_get_contents("$directory/err"), $dumps]), "\n";
}
?>
--EXPECT--
["logged","",[2,0,0]]
["logged","",[0,2,0]]
["logged","",[0,0,2]]
