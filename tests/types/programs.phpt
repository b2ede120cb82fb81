--TEST--
In generated programs, each real value lies within its type and range
--SKIPIF--
<?php PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1'); ?>
--FILE--
<?php
function pick(...$choices)
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

function expression($depth)
{
    $part = fn () => expression($depth - 1);

    return match ($depth ? mt_rand(0, 9) : mt_rand(0, 1)) {
        0 => pick('$a', '$b', '$c', '$n', '$i'),
        1 => pick('0', '1', '3', '(-2)', '100', '1.5', '"7"', 'true', 'null', 'LARGE'),
        2, 3, 4 => "({$part()} " . pick('+', '-', '*', '<=>', '<', '??') . " {$part()})",
        5 => "((int) {$part()} " . pick('% 5', '& 12', '| 3', '>> 1', '/ 2') . ')',
        6 => "({$part()} ? {$part()} : {$part()})",
        7 => pick('(int)', '(float)', '(bool)', '!', '-') . "({$part()})",
        8 => pick('\abs', '\is_int') . "(+({$part()}))",
        9 => "\\strlen((string) {$part()})",
    };
}

/** Each line changes one variable, and shows it to seen() in a way that cannot be by reference. */
function statements($depth)
{
    for ($text = '', $left = mt_rand(2, 4); $left--;) {
        $variable = pick('$a', '$b', '$c');
        $inner = $depth ? statements($depth - 1) : '';
        $text .= match ($depth ? mt_rand(0, 4) : mt_rand(0, 2)) {
            0, 1 => "$variable " . pick('=', '=', '+=', '*=') . ' ' . expression(2) . "; seen(__LINE__, $variable ?? null);\n",
            2 => pick('++', '--') . "$variable; seen(__LINE__, $variable ?? null);\n",
            3 => 'if (' . pick("$variable < 3", "\\is_int($variable)", '$n > 0', expression(1)) . ") {\n$inner}\n",
            4 => "for (\$i = 0; \$i < 3; \$i++) {\n$inner}\n",
        };
    }

    return $text;
}

function seen($line, $value)
{
    $GLOBALS['log'][] = [$line, $value];
}

function allows($type, $value)
{
    $names = ['mixed', get_debug_type($value), is_bool($value) ? json_encode($value) : 'mixed'];

    return array_intersect(explode('|', $type['type']), $names)
        && (!is_int($value) || ($value >= ($type['min'] ?? PHP_INT_MIN) && $value <= ($type['max'] ?? PHP_INT_MAX)));
}

/** By line: the type of the last value that is put in one of the variables there. */
function types_by_line($body)
{
    $types = [];
    foreach ($body['ops'] as $op) {
        foreach ($op['types'] ?? [] as $type) {
            $types[$op['line']] = $op[$type['operand']]['kind'] === 'cv' ? $type : $types[$op['line']] ?? null;
        }
    }

    return array_filter($types);
}

error_reporting(0);
$counts = ['values' => 0, 'narrow' => 0, 'ranges' => 0];
for ($seed = 1; $seed <= (getenv('VLD_PROGRAMS') ?: 300); $seed++) {
    mt_srand($seed);
    $code = "return function (int \$n) {\n\$a = 1; \$b = \$n; \$c = 2.5; \$i = 0;\n" . statements(2) . 'return $a; };';
    // PHP leaves the cast of a float that no int can hold undefined, and the engine's ranges ignore it.
    $large = $seed % 2 ? 1000 : PHP_INT_MAX;
    $code = str_replace('LARGE', $large, $code);
    $code = $seed % 2 ? $code : str_replace(['(int)', '% 5', '& 12', '| 3', '>> 1'], '', $code);
    $function = eval($code);
    $log = [];
    $results = array_map($function, [-4, 0, 1, 7, $large]);
    foreach (['compiled', 'optimized'] as $stage) {
        $body = Vld\inspect_code($code, ['types' => true, 'stage' => $stage])[1];
        $types = types_by_line($body) + [$body['returns']];
        foreach ([...$log, ...array_map(fn ($result) => [0, $result], $results)] as [$line, $value]) {
            // The optimizer drops assignments whose value it knows.
            $type = $types[$line] ?? ($stage === 'optimized' ? ['type' => 'mixed'] : ['type' => 'nothing']);
            allows($type, $value) || print "seed $seed, $stage, line $line: " . json_encode([$value, $type]) . "\n";
            $counts['values']++;
            $counts['narrow'] += $type['type'] !== 'mixed';
            $counts['ranges'] += isset($type['min']);
        }
    }
}
var_dump($counts['narrow'] > $counts['values'] / 2, $counts['ranges'] > 1000);
?>
--EXPECT--
bool(true)
bool(true)
