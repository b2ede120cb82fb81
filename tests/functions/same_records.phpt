--TEST--
The functions return the records of the JSON view
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

foreach ([...case_files(), ...glob(realpath(FIXTURES) . '/classic/*.php')] as $file) {
    $json = run_php(['vld.execute' => 0, 'vld.view' => 'json', 'vld.handlers' => 1], [$file])->err;
    if (serialize(decode_json_lines($json)) !== serialize(Vld\inspect_file($file, ['handlers' => true]))) {
        echo "the records of $file differ\n";
    }
    foreach (['classic', 'listing', 'json'] as $view) {
        $dump = run_php(['vld.execute' => 0, 'vld.view' => $view], [$file])->err;
        if ($dump !== Vld\render_file($file, ['view' => $view])) {
            echo "the $view view of $file differs\n";
        }
    }
}
echo Vld\inspect_code('echo 1;')[0]['ops'][1]['text'], "\n";
echo Vld\inspect_code('<?php echo 1;')[0]['ops'][1]['text'], "\n";
echo Vld\inspect_code('')[0]['ops'][0]['text'], "\n";
?>
--EXPECT--
RETURN null
RETURN 1
RETURN null
