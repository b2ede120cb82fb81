--TEST--
Random programs with references, calls and unknown tests eval nothing that is neither shown nor said to be hidden
--FILE--
<?php
require __DIR__ . '/unpack.inc';
require __DIR__ . '/../support/effort.inc';

function pick(...$choices)
{
    return $choices[array_rand($choices)];
}

function variable()
{
    $name = pick('a', 'b', 'c');
    return pick("\$$name", "\$$name", "\$$name", "\$GLOBALS['$name']", "\${'$name' . \$none}", "\$list['$name']");
}

function value()
{
    return pick("'" . mt_rand(0, 99) . "'", variable(), variable() . ' . ' . mt_rand(0, 9), 'strrev(' . variable() . ')');
}

function statements($depth, $functions)
{
    $code = '';
    for ($count = mt_rand(1, 4); $count > 0; $count--) {
        $test = pick('mt_rand(0, 1)', 'mt_rand(0, 1)', variable() . ' > 50');
        $inner = fn () => statements($depth - 1, $functions);
        $code .= match (mt_rand(0, $depth > 0 ? 15 : 9)) {
            0, 1, 2 => variable() . ' = ' . value() . ';',
            3 => variable() . ' .= ' . mt_rand(0, 9) . ';',
            4 => pick('$a', '$b', '$c', variable()) . ' = &' . pick('$a', '$b', '$c', variable()) . ';',
            5 => pick('unset(' . variable() . ');', 'global $' . pick('a', 'b') . ';', '$list = $list + [];'),
            6, 7 => $functions > 0 ? variable() . ' = f' . mt_rand(1, $functions) . '(' . variable() . ');' : '',
            8 => "if ($test) { " . pick('return ' . value(), 'intdiv(1, 0)') . '; }',
            9 => "\neval('#' . " . variable() . ' . "@" . __LINE__);' . "\n",
            10, 11 => "if ($test) { {$inner()} } else { {$inner()} }",
            12 => "for (\$i$depth = 0; \$i$depth < 2; \$i$depth++) { {$inner()} }",
            13 => "while (!mt_rand(0, 2)) { {$inner()} }",
            14 => "try { {$inner()} } catch (Error \$e) { {$inner()} }",
            15 => "try { {$inner()} } finally { {$inner()} }",
        } . ' ';
    }
    return $code;
}

$known = 0;
$seeds = getenv('VLD_SEED') ? [(int) getenv('VLD_SEED')] : range(1, getenv('VLD_PROGRAMS') ?: (is_full_size_run() ? 200 : 30));
foreach ($seeds as $seed) {
    mt_srand($seed);
    $start = "\$none = ''; \$b = '2'; \$c = '3'; \$list = ['a' => '4', 'b' => '5', 'c' => '6'];";
    $code = "mt_srand((int) \$argv[1]); \$a = '1'; $start";
    foreach ([1, 2] as $n) {
        $code .= " function f$n(" . pick('$a', '&$a') . ") { $start " . statements(1, $n - 1) . ' return $a; }';
    }
    $code .= statements(2, 2) . statements(2, 2) . "\neval('#' . \$a . '@' . __LINE__);\neval('#' . \$b . '@' . __LINE__);";

    $result = unpacked($code);
    $hidden = array_column($result->hidden, 'kind', 'line');
    in_array('limit', $hidden, true) && print("seed $seed: a limit\n");
    foreach ([1, 2, 3] as $run) {
        foreach (really_evaluated($result->path, [], [(string) $run]) as $source) {
            if (in_array($source, $result->layers, true)) {
                $known++;
            } elseif (!isset($hidden[substr(strrchr($source, '@'), 1)])) {
                echo "seed $seed misses $source\n", getenv('VLD_SEED') ? "$code\n" : '';
            }
        }
    }
}
var_dump($known > count($seeds));
?>
--EXPECT--
bool(true)
