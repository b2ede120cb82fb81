--TEST--
With --recording the hints that ran most come first
--FILE--
<?php
require __DIR__ . '/hints.inc';
require __DIR__ . '/../support/harness.inc';

files([
    'shop/app.php' => '<?php namespace App; require "src/a.php"; once("a"); often(); strlen(PHP_OS);',
    'shop/src/a.php' => '<?php namespace App;
        function unused($a) { return count($a); }
        function once($a) { return strlen($a); }
        function often() {
            try {
                for ($i = 0; $i < 2000; $i++) {
                    if ($i % 2) {
                        is_int($i);
                    }
                }
            } finally {}
        }',
    'shop/src/unloaded.php' => '<?php namespace App; echo PHP_EOL;',
]);

function showRanks($arguments)
{
    ob_start();
    show(['hints', ...$arguments]);
    echo preg_replace('/ (is looked up|turns off) [^\n]*?(?= \((ran|never)|$)/m', '', ob_get_clean());
}

chdir('shop');
foreach (['counts', 'branches', 'calls'] as $mode) {
    $settings = ['vld.record' => $mode, 'vld.view' => 'json', 'vld.output' => dirname(getcwd()) . "/$mode.jsonl"];
    echo run_php($settings + ['vld.active' => 1], ['app.php'], '', getcwd())->err;
}
showRanks(['src', '--recording=../counts.jsonl']);
showRanks(['src', '--recording=../branches.jsonl']);
showRanks(['src', '--recording=../calls.jsonl']);
showRanks(['src', '--recording=missing.jsonl']);
showRanks(['src', '--recording=../counts.jsonl', '-o', '../counts.jsonl']);

echo "In another checkout, with one file changed:\n";
chdir('..');
rename(getcwd() . '/shop', getcwd() . '/moved');
files(['moved/app.php' => '<?php namespace App; echo PHP_EOL;']);
showRanks(['moved', '--recording=counts.jsonl']);
echo implode(' ', array_column(hints(['moved/src', '--recording=counts.jsonl']), 'count')), "\n";
?>
--EXPECT--
$ vld hints src --recording=../counts.jsonl
src/a.php:5: the try (ran 2,001 times)
src/a.php:8: is_int() (ran 1,000 times)
src/a.php:3: strlen() (ran once)
src/a.php:2: count() (never ran)
src/unloaded.php:1: PHP_EOL (never ran)
[1]
$ vld hints src --recording=../branches.jsonl
src/a.php:3: strlen() (ran)
src/a.php:5: the try (ran)
src/a.php:8: is_int() (ran)
src/a.php:2: count() (never ran)
src/unloaded.php:1: PHP_EOL (never ran)
[1]
$ vld hints src --recording=../calls.jsonl
! vld: no recording says which lines ran
! Make one with: vld run --record=counts -o run.jsonl SCRIPT
[2]
$ vld hints src --recording=missing.jsonl
! vld: there is no recording missing.jsonl
[2]
$ vld hints src --recording=../counts.jsonl -o ../counts.jsonl
! vld: will not write to ../counts.jsonl: it is an input, or is named like one
[2]
In another checkout, with one file changed:
$ vld hints moved --recording=counts.jsonl
moved/src/a.php:5: the try (ran 2,001 times)
moved/src/a.php:8: is_int() (ran 1,000 times)
moved/src/a.php:3: strlen() (ran once)
moved/src/a.php:2: count() (never ran)
moved/src/unloaded.php:1: PHP_EOL (never ran)
moved/app.php:1: PHP_EOL
! vld: moved/app.php has changed since it was recorded, so its hints come last
[1]
2001 1000 1 0 0
