--TEST--
Code that a stream compiles as PHP closes it, after the extensions have shut down, is dumped
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$script = scratch_file('late.php', <<<'PHP'
    <?php
    class Late
    {
        public $context;
        function stream_open() { return true; }
        function stream_close() { eval('function at_the_end() {}'); }
    }
    stream_wrapper_register('late', 'Late');
    $stream = fopen('late://', 'r');
    PHP);
echo names_and_stages(run_php(['vld.view' => 'json', 'vld.only' => 'at_*'], [$script])->err), "\n";
?>
--EXPECT--
at_the_end (compiled)
