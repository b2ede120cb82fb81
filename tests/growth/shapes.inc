<?php

// Programs of any size, for the tests of growth and for bench/growth.php.

require_once __DIR__ . '/../support/effort.inc';
require_once __DIR__ . '/../support/harness.inc';

const VIEWS = [
    'classic' => ['vld.view' => 'classic'],
    'listing' => ['vld.view' => 'listing'],
    'json' => ['vld.view' => 'json'],
    'dot' => ['vld.save_paths' => 1, 'vld.dump_paths' => 1, 'vld.max_paths' => 0, 'vld.verbosity' => 0],
];

/** $text once for each number below $count, which stands in for "#". */
function repeated($text, $count)
{
    return implode(array_map(fn ($i) => str_replace('#', (string) $i, $text), range(0, $count - 1)));
}

/** By name: the text before, the text that is repeated, and the text after. */
const WIDE_SHAPES = [
    'ifs' => ['', "if (\$a == #) { echo #; }\n", ''],
    'early returns' => ['', "if (\$a == #) { return #; }\n", ''],
    'elseifs' => ["if (\$a) {\n", "} elseif (\$a == #) { echo #;\n", "}\n"],
    'cases' => ["switch (\$a) {\n", "case #: echo #; break;\n", "}\n"],
    'cases that fall through' => ["switch (\$a) {\n", "case #: echo #;\n", "}\n"],
    'cases in a loop' => ["while (\$a) switch (\$a) {\n", "case #: echo #; break;\n", "}\n"],
    'match arms' => ["echo match (\$a) {\n", "# => #,\n", "};\n"],
    'loops' => ['', "while (\$a == #) { echo #; }\n", ''],
    'try/finally blocks' => ['', "try { echo #; } finally { echo \$a; }\n", ''],
    'try/catch blocks' => ['', "try { echo #; } catch (Error) { echo \$a; }\n", ''],
    'catches' => ["try { echo \$a; }\n", "catch (E#) { echo #; }\n", ''],
    'returns through a finally' => ["try {\n", "if (\$a == #) { return #; }\n", "} finally { echo \$a; }\n"],
    'breaks' => ["while (\$a) {\n", "if (\$a == #) { break; }\n", "}\n"],
    'dead statements' => ['', "if (false) { echo #; }\n", ''],
    'functions' => ['', "function f#(\$a) { return \$a ? # : 0; }\n", ''],
    'methods' => ["class C {\n", "function f#(\$a) { return \$a ? # : 0; }\n", "}\n"],
    'closures' => ['', "\$f = fn () => \$a ? # : 0;\n", ''],
    'includes' => ['', "include __DIR__ . '/included.php';\n", ''],
    'array elements' => ["\$a = [\n", "'k#' => [#],\n", "];\n"],
];

/** By name: the text that opens a level, the text in the middle, the text that closes a level, and any text before. */
const DEEP_SHAPES = [
    'arrays' => ['[', '1', ']', '$a = '],
    'constant expressions' => ['[A, ', 'A', ']', 'const B = '],
    'constant sums' => ['', 'A', " + A\n", 'const B = '],
    'constant operands' => ['', 'A', " ?: A\n", 'const B = '],
    'closures' => ['fn () => ', '1', ''],
    'tries' => ["try {\n", 'echo 1;', "} finally { echo 2; }\n"],
    'ifs' => ["if (\$a) {\n", 'echo 1;', "}\n"],
    'loops' => ["while (\$a) {\n", 'echo 1;', "}\n"],
    'sums' => ['($a + ', '1', ')'],
    'short circuits' => ['', '$a', " && \$a\n"],
    'properties' => ['', '$a', "?->b\n"],
    'calls' => ['f(', '1', ')'],
];

function wide_file($shape, $count)
{
    [$before, $each, $after] = WIDE_SHAPES[$shape];
    scratch_file('included.php', '<?php return $a ? 1 : 0;');

    return scratch_file('wide.php', "<?php\n\$a = \$argc - 1;\n$before" . repeated($each, $count) . $after);
}

function deep_file($shape, $depth)
{
    [$open, $middle, $close, $start] = DEEP_SHAPES[$shape] + [3 => ''];
    $nest = str_repeat($open, $depth) . $middle . str_repeat($close, $depth);

    return scratch_file('deep.php', "<?php\n$start$nest;");
}

/** The command under a cap of 1 GiB and the usual stack of 8 MiB. */
function capped($command)
{
    $cap = getenv('USE_ZEND_ALLOC') === '0' ? '' : 'ulimit -v 1048576 && ';

    return ['bash', '-c', $cap . 'ulimit -c 0 -s 8192 && exec "$@"', 'bash', ...$command];
}

/** The command that writes a view of the file to view_file(). Only includes need the file to run. */
function view_command($view, $file, $runs = false)
{
    is_file(view_file($view)) && unlink(view_file($view));
    $settings = VIEWS[$view] + [
        'memory_limit' => -1,
        'vld.execute' => (int) $runs,
        'vld.save_dir' => scratch_directory(),
        'vld.output' => $view === 'dot' ? '/dev/null' : view_file($view),
    ];

    return capped(php_command($settings, [$file]));
}

function view_file($view)
{
    return scratch_directory() . ($view === 'dot' ? '/paths.dot' : '/dump');
}

/** How deep PHP itself compiles the shape, to within a twentieth, up to $most. */
function deepest($shape, $most)
{
    $compiles = fn ($depth) => run(capped([PHP_BINARY, '-n', '-dmemory_limit=-1', '-l', deep_file($shape, $depth)]))
        ->status === 0;
    [$good, $bad] = [0, $most + 1];
    for ($depth = $most; $bad - $good > max(1, $good / 20); $depth = intdiv($good + $bad, 2)) {
        $compiles($depth) ? $good = $depth : $bad = $depth;
    }

    return $good;
}

/** How many ops in view_file() have this opcode. */
function count_ops($view, $opcode)
{
    $text = $view === 'json' ? "\"opcode\":\"$opcode\"" : " $opcode ";
    $count = 0;
    for ($file = fopen(view_file($view), 'r'), $rest = ''; !feof($file); $rest = substr($chunk, 1 - strlen($text))) {
        $chunk = $rest . fread($file, 1 << 20);
        $count += substr_count($chunk, $text);
    }

    return $count;
}
