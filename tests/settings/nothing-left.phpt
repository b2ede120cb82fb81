--TEST--
A message at the end says when the filters have left nothing to dump
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

foreach (['nothing', '{main}'] as $only) {
    $result = run_php(['vld.active' => 1, 'vld.only' => "\"$only\"", 'vld.output' => '/dev/null'], ['-r', 'echo "ran\n";']);
    echo $result->out, $result->err;
}
?>
--EXPECT--
ran
vld: nothing was dumped: vld.only and vld.exclude leave none of the code that was loaded
ran
