--TEST--
The packed form of ops holds the same texts, lines and dead marks as their records
--FILE--
<?php
require __DIR__ . '/../support/generator.inc';

function unpacked($packed)
{
    $last = ['~' => 0, 'B' => 0, '#' => 0];
    $line = 0;
    $ops = [];
    foreach (explode("\n", $packed['text']) as $number => $row) {
        $text = '';
        foreach (explode("\t", $row) as $index => $piece) {
            $series = $index % 2 ? strtr($piece[0], '@', '~') : null;
            $text .= match (true) {
                $series === null => $piece,
                isset($last[$series]) => $piece[0] . $last[$series] += (int) substr($piece, 1),
                default => substr($piece, 1),
            };
        }
        $ops[] = [$text, $line += $packed['lines'][$number], $packed['states'][$number]];
    }
    return $ops;
}

$programs = array_map('generate_program', range(1, 30));
$programs[] = file_get_contents(__DIR__ . '/../fixtures/report/cart.php');
$programs[] = '$a = "B12 ~3 \t@4\n#5"; match ($a) { "\t" => f(x: 1.5), 2 => [1, "\n"] }; static $b = 1;';
$count = 0;
foreach ($programs as $program) {
    foreach (array_map(null, Vld\inspect_code($program), Vld\inspect_code($program, ['packed_ops' => true])) as $pair) {
        $state = fn ($op) => isset($op['filler']) ? 'f' : ($op['dead'] ? 'd' : 'l');
        $expected = array_map(fn ($op) => [$op['text'], $op['line'], $state($op)], $pair[0]['ops'] ?? []);
        if ($expected !== [] && unpacked($pair[1]['packed_ops']) !== $expected) {
            echo "{$pair[0]['name']} differs in:\n$program\n";
        }
        $count += count($expected);
    }
}
var_dump($count > 1000);

// A long literal is cut between characters.
[$main] = Vld\inspect_code('echo "' . str_repeat('é', 600) . '";', ['packed_ops' => true]);
echo strtr(unpacked($main['packed_ops'])[0][0], [str_repeat('é', 499) => '<499>']), "\n";
?>
--EXPECT--
bool(true)
ECHO "<499>...203 more bytes
