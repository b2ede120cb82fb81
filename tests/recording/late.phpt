--TEST--
Code that PHP calls as it shuts down is recorded
--FILE--
<?php
require __DIR__ . '/recording.inc';

scratch_file('late.php', '<?php function late() { echo "late\n"; } late();');
$run = record('calls,branches,trace', <<<'PHP'
    class Wrapper {
        public $context;
        function stream_open() { return true; }
        function stream_close() { echo "closed\n"; require __DIR__ . '/late.php'; }
    }
    stream_wrapper_register('wrapped', 'Wrapper');
    $handle = $second = fopen('wrapped://', 'r');
    PHP, ['vld.only' => '*::stream_close,late']);
show_calls($run);
echo implode(' ', array_map('echoes_of', $run->bodies)), "\n";
echo implode(' ', array_column($run->records, 'event')), "\n";
?>
--EXPECT--
Wrapper::stream_close 1 PHP*1
late 1 {main}:1*1
+closed +late
call call return return
