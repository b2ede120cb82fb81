--TEST--
An alignment keeps only equal ops, as many as can be kept, and finds its way past large edits
--FILE--
<?php
function snapshot($numbers)
{
    return Vld\Internal\snapshot(implode(array_map(fn ($number) => "echo $number;", $numbers)) . ';', []);
}

/** How many of the numbers are kept. */
function kept($a, $b)
{
    $id = Vld\inspect_code(implode(array_map(fn ($number) => "echo $number;", $b)) . ';')[0]['id'];
    $pairs = Vld\Internal\align(snapshot($a), snapshot($b))[$id];
    $last = -1;
    foreach ($pairs as $first => $second) {
        $second > $last && ($a[$first] ?? 'return') === ($b[$second] ?? 'return') || print("$first is not $second\n");
        $last = $second;
    }
    return count($pairs) - 1;
}

function longest_common_subsequence($a, $b)
{
    $row = array_fill(0, count($b) + 1, 0);
    foreach ($a as $item) {
        $above = $row;
        foreach ($b as $i => $other) {
            $row[$i + 1] = $item === $other ? $above[$i] + 1 : max($above[$i + 1], $row[$i]);
        }
    }
    return end($row);
}

function numbers($count, $kinds)
{
    return $count ? array_map(fn () => mt_rand(1, $kinds), range(1, $count)) : [];
}

mt_srand(1);
for ($i = 0; $i < 300; $i++) {
    [$a, $b] = [numbers(mt_rand(0, 40), 2 + $i % 9), numbers(mt_rand(0, 40), 2 + $i % 7)];
    kept($a, $b) === longest_common_subsequence($a, $b) || print("case $i is not the longest\n");
}

echo "Many edits, and no op that occurs once: ";
[$a, $b] = [numbers(900, 5), numbers(800, 5)];
var_dump(kept($a, $b) > 0.95 * longest_common_subsequence($a, $b));

echo "Large insertions: ";
$shared = array_merge(...array_map(fn ($unique) => [$unique, ...numbers(3, 5)], range(100, 599)));
var_dump(kept([7, ...$shared, 7], [...numbers(2000, 5), ...$shared, ...numbers(2000, 5)]));

echo "A damaged snapshot is refused, or read within its bounds: ";
$whole = Vld\Internal\snapshot('foreach ($a as $b) { echo -$b; }', []);
$refused = 0;
for ($at = 0; $at < strlen($whole); $at++) {
    foreach ([substr($whole, 0, $at), substr_replace($whole, "\x7f", $at, 1)] as $damaged) {
        try {
            Vld\Internal\render_diff($whole, $damaged, 3, false);
            Vld\Internal\align($damaged, $whole);
        } catch (ValueError) {
            $refused++;
        }
    }
}
var_dump($refused > strlen($whole));
?>
--EXPECT--
Many edits, and no op that occurs once: bool(true)
Large insertions: int(2000)
A damaged snapshot is refused, or read within its bounds: bool(true)
