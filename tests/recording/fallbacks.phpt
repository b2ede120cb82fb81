--TEST--
A full test takes every branch, whatever fallbacks the compiler has added; the gaps of a partial one are listed
--FILE--
<?php
require __DIR__ . '/recording.inc';

$code = <<<'PHP'
    namespace App;
    interface Shape { function area(); }
    function zone($zone) {
        switch ($zone) {
            case '1a': return 1;
            case 'eu': return 2;
            default: return trim($zone);
        }
    }
    function sum(array $list) {
        assert($list !== [0]);
        foreach ($list as $item) { echo $item; }
    }
    function guarded($a) {
        try {
            $a = 1 % $a;
            if ($a) { return 1; }
        } catch (\Exception) {
        } finally {
            echo '';
        }
    }
    function unused() {}
    PHP;
$gaps = function ($calls, $only) use ($code) {
    $run = run_php(
        ['vld.record' => 'branches', 'vld.view' => 'listing', 'vld.only' => "\"$only\""],
        [scratch_file('main.php', "<?php $code $calls")]
    );
    preg_match('/(\d+) of (\d+) +(\d+ of \d+)  in all\n(.*)/s', without_scratch($run->err), $totals);
    echo $totals[2] - $totals[1], " lines missed, $totals[3] branches\n", ltrim($totals[4]), "\n";
};

$gaps('zone("1a"); zone("eu"); zone(""); sum([1]);', '*zone,*sum,*area');
echo "An object reaches its case through the comparisons:\n";
$gaps('zone(new class { function __toString() { return "eu"; } }); zone("");', '*zone');
$gaps('sum([]); guarded(2);', '*sum,*guarded,*unused');
$gaps('guarded(0);', '*guarded');
?>
--EXPECT--
0 lines missed, 5 of 5 branches

An object reaches its case through the comparisons:
0 lines missed, 2 of 3 branches
What the run left out:
DIR/main.php:4: App\zone: never taken: case "1a"

1 lines missed, 2 of 5 branches
What the run left out:
DIR/main.php:12: App\sum: never taken: item
DIR/main.php:17: App\guarded: never taken: false
DIR/main.php:18: App\guarded: no exception came here
DIR/main.php:18: App\guarded: lines not run: 18

1 lines missed, 0 of 3 branches
What the run left out:
DIR/main.php:16: App\guarded: never got past here
DIR/main.php:18: App\guarded: never taken: caught
DIR/main.php:17: App\guarded: lines not run: 17
