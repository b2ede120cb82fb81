--TEST--
Each view shows all of 50,000 ifs, cases, tries, functions and the like, under a cap of 1 GiB and with the usual stack
--FILE--
<?php
require __DIR__ . '/shapes.inc';

// By shape: an opcode that each repetition has once.
$marks = [
    'ifs' => 'IS_EQUAL',
    'early returns' => 'IS_EQUAL',
    'cases' => 'ECHO',
    'match arms' => 'QM_ASSIGN',
    'try/finally blocks' => 'FAST_RET',
    'functions' => 'JMPZ',
    'closures' => 'JMPZ',
    'includes' => 'JMPZ',
];
$size = is_full_size_run() ? 50000 : 1000;
foreach ($marks as $shape => $opcode) {
    $file = wide_file($shape, $size);
    foreach (array_keys(VIEWS) as $view) {
        $run = run(view_command($view, $file, $shape === 'includes'));
        $count = count_ops($view, $opcode);
        if ($run->status !== 0 || $run->err !== '' || $count !== $size) {
            echo "$shape, $view: status $run->status, $count of $opcode\n$run->err";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
