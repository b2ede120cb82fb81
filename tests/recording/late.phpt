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
echo $run->out, implode(' ', array_map('echoes_of', $run->bodies)), "\n";

// Older releases have shut their observer API down by then.
$isObserved = PHP_VERSION_ID >= 80105;
var_dump(array_column($run->bodies, 'calls') === ($isObserved ? [1, 1] : [0, 0]));
var_dump(array_column($run->records, 'event') === ($isObserved ? ['call', 'call', 'return', 'return'] : []));
?>
--EXPECT--
closed
late
+closed +late
bool(true)
bool(true)
