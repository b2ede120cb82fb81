--TEST--
A name gets a hint where a backslash gives it an opcode or folds it, and nowhere else
--FILE--
<?php
require __DIR__ . '/hints.inc';

showEdited(<<<'PHP'
    <?php
    namespace App {
        use function is_int, Other\is_bool, Other\test as is_array;
        use Other\{function is_null, const PHP_OS, Count};
        use const PHP_INT_SIZE;

        // Gains
        echo strlen($a), STRLEN($a), count($a), strlen('abc'), chr(65), PHP_EOL, PHP_VERSION[0];
        echo in_array($a, ['x', 'y']), count([strlen($a), f(strlen($a))]), "{$a[count($a)]}";
        $a[count($a)] ??= fn () => new class (strlen($a)) { function f() { return func_get_args(); } };
        preg_match($a, $b, $c, PREG_OFFSET_CAPTURE, strlen($a));

        // Calls that stay calls
        echo trim($a), substr($a, 1, 2), chr($a), in_array($a, $b), count($a, 1), strlen(...$a), strlen(string: $a);
        echo call_user_func($a, 1), call_user_func_array($a, $b), func_get_args(), assert($a);

        // Names that are certain already, or not built in
        echo is_int($a), is_bool($a), IS_ARRAY($a), is_null($a), PHP_OS, PHP_INT_SIZE, true, NULL;
        echo \strlen($a), namespace\strlen($a), Other\strlen($a), $a->count($a), A::PHP_EOL, php_eol, LIMIT;

        // Constant expressions, and code that never runs
        const A = PHP_EOL;
        #[A(PHP_EOL)]
        class A { const B = PHP_EOL; public $c = PHP_EOL; function f($d = PHP_EOL) { static $e = PHP_EOL; } }
        function f() { return false && strlen($a); echo strlen($a); }
    }
    namespace Other {
        echo is_int($a);
    }
    namespace {
        echo strlen($a), PHP_EOL;
    }
    PHP);
echo count(hints(['edited.php'])), " left\n";
?>
--EXPECT--
<?php
namespace App {
    use function is_int, Other\is_bool, Other\test as is_array;
    use Other\{function is_null, const PHP_OS, Count};
    use const PHP_INT_SIZE;

    // Gains
    echo \strlen($a), \STRLEN($a), \count($a), \strlen('abc'), \chr(65), \PHP_EOL, \PHP_VERSION[0];
    echo \in_array($a, ['x', 'y']), \count([\strlen($a), f(\strlen($a))]), "{$a[\count($a)]}";
    $a[\count($a)] ??= fn () => new class (\strlen($a)) { function f() { return \func_get_args(); } };
    preg_match($a, $b, $c, \PREG_OFFSET_CAPTURE, \strlen($a));

    // Calls that stay calls
    echo trim($a), substr($a, 1, 2), chr($a), in_array($a, $b), count($a, 1), strlen(...$a), strlen(string: $a);
    echo call_user_func($a, 1), call_user_func_array($a, $b), func_get_args(), assert($a);

    // Names that are certain already, or not built in
    echo is_int($a), is_bool($a), IS_ARRAY($a), is_null($a), PHP_OS, PHP_INT_SIZE, true, NULL;
    echo \strlen($a), namespace\strlen($a), Other\strlen($a), $a->count($a), A::PHP_EOL, php_eol, LIMIT;

    // Constant expressions, and code that never runs
    const A = PHP_EOL;
    #[A(PHP_EOL)]
    class A { const B = PHP_EOL; public $c = PHP_EOL; function f($d = PHP_EOL) { static $e = PHP_EOL; } }
    function f() { return false && strlen($a); echo strlen($a); }
}
namespace Other {
    echo \is_int($a);
}
namespace {
    echo strlen($a), PHP_EOL;
}
0 left
