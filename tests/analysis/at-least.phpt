--TEST--
The "at least" figure leaves out walks that would pass through one finally twice
--FILE--
<?php
$code = 'while ($more) {
    try {
        if ($a) { return 1; }
        if ($b) { return 2; }
        if ($c) { return 3; }
        return 4;
    } catch (Error) {
    } finally {
        cleanup();
    }
    retry();
}';
echo json_encode(Vld\inspect_code($code)[0]['paths']), "\n";
echo json_encode(Vld\inspect_code($code, ['max_paths' => 1])[0]['paths']), "\n";
?>
--EXPECT--
{"count":12,"exact":true}
{"count":7,"exact":false}
