--TEST--
The listing shows each layer of eval, and a long line whole only once
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$inner = 'echo "layer two";';
$file = scratch_file('packed.php', "<?php eval(base64_decode('" . base64_encode("\$x = 1;\r\neval('$inner');") . "'));");
$result = run_php(['vld.view' => 'listing'], [$file]);
preg_match_all('/^ +\d+ \| .*/m', $result->err, $lines);
echo implode("\n", $lines[0]), "\n$result->out\n";

$minified = '';
for ($i = 0; $i < 200; $i++) {
    $minified .= "function f$i() { return $i; } ";
}
$listing = Vld\render_code($minified);
echo substr_count($listing, 'function f199() { return'), ' ', substr_count($listing, '(whole above)'), "\n";
?>
--EXPECT--
    1 | <?php eval(base64_decode('JHggPSAxOw0KZXZhbCgnZWNobyAibGF5ZXIgdHdvIjsnKTs='));
    1 | $x = 1;
    2 | eval('echo "layer two";');
    1 | echo "layer two";
layer two
1 200
