--TEST--
Each view shows the deepest nesting that PHP itself compiles, with the usual stack
--SKIPIF--
<?php
getenv('USE_ZEND_ALLOC') === '0' && die("skip finds the depth by overflowing PHP's stack, which a memory checker reports");
?>
--FILE--
<?php
require __DIR__ . '/shapes.inc';

foreach (array_keys(DEEP_SHAPES) as $shape) {
    $depth = deepest($shape, $shape === 'properties' ? 5000 : 200000);
    // The extension's hook takes a little stack of its own.
    $file = deep_file($shape, intdiv($depth * 99, 100));
    foreach (array_keys(VIEWS) as $view) {
        $run = run(view_command($view, $file));
        if ($depth < 500 || $run->status !== 0 || $run->err . $run->out !== '' || !count_ops($view, 'RETURN')) {
            echo "$shape, $depth deep, $view: status $run->status\n$run->err$run->out";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
