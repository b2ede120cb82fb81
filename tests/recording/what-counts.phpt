--TEST--
Skipped code is not covered, a full test covers all, and ignored code counts nowhere
--FILE--
<?php
require __DIR__ . '/recording.inc';

function show($run)
{
    foreach ($run->bodies as $body) {
        $lines = array_map(fn ($line) => ($line['ran'] ? '+' : '-') . $line['line'], $body['lines']);
        $branches = implode('/', $body['coverage']['branches']);
        echo $body['kind'] === 'main' ? '' : implode(' ', ["$body[name]:", $branches, ...$lines]) . "\n";
    }
}

show(record_file('branches', FIXTURES . '/cut-short.php'));

if (PHP_VERSION_ID >= 80100) {
    $shares = array_column(record_file('branches', FIXTURES . '/fully-tested.81.php')->bodies, 'coverage');
    foreach ([...array_column($shares, 'lines'), ...array_column($shares, 'branches')] as $share) {
        $share['covered'] === $share['total'] || print "the full test has missed something\n";
    }
    $paths = array_column(Vld\inspect_file(FIXTURES . '/fully-tested.81.php', ['only' => 'total,unit']), 'cover');
    array_map('count', array_column($paths, 'paths')) === [1, 3] || print "other paths to test\n";
}

show(record('branches', <<<'PHP'

    /** @codeCoverageIgnore */
    function whole($a) { return $a ? 1 : 2; }
    function parts($a) {
        if ($a) {
            // @codeCoverageIgnoreStart
            echo 'one';
            // @codeCoverageIgnoreEnd
        }
        echo $a ? 'x' : ''; // @codeCoverageIgnore
        return '@codeCoverageIgnore';
    }
    /** @codeCoverageIgnore */
    class Ignored { function method() { return 1; } }
    function either($e) {
        try { throw $e; }
        catch (TypeError | ValueError) { return 1; }
        catch (Error) { return 2; }
    }
    parts(0); either(new ValueError()); either(new Error());
    PHP));
?>
--EXPECT--
refuse: 0/0 +2
pay: 0/0 +5 -6 -7
rows: 0/0 +11 -12 -13
typed: 0/0 -17
whole: 0/0
parts: 0/0 +5 +11
either: 2/2 +16 +17 +18
Ignored::method: 0/0
