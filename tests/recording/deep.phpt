--TEST--
500,000 nested calls, and a trace that grows linearly
--FILE--
<?php
require __DIR__ . '/recording.inc';

$code = 'function down($n) { if ($n) { down($n - 1); } } down(%d); echo "done\n";';
$run = record('calls,branches', sprintf($code, 499_999), ['memory_limit' => '256M']);
echo $run->out;
show_calls($run);

$size = fn ($depth) => strlen(
    run_php(['vld.record' => 'trace', 'vld.only' => 'down'], ['-r', sprintf($code, $depth)])->err
);
var_dump($size(20_000) / $size(2_000) < 11);
?>
--EXPECT--
done
down 500000 down:1*499999 {main}:1*1
{main} 1 PHP*1
bool(true)
