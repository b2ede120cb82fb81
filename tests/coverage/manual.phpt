--TEST--
The manual's example for CI, with the real PHPUnit
--SKIPIF--
<?php
require __DIR__ . '/need-phpunit.inc';
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

preg_match('/^## In CI$(.*?)^## /ms', file_get_contents(ROOT . '/docs/coverage.md'), $section);
preg_match_all('/^```sh\n(.*?)^```/ms', $section[1], $scripts);
[$shard, $gather] = $scripts[1];

files(['bin/vld' => "#!/bin/sh\nexec " . PHP_BINARY . ' ' . ROOT . '/bin/vld "$@"']);
chmod('bin/vld', 0700);
$path = ['PATH' => getcwd() . '/bin:' . getenv('PATH')];
mkdir('gather');
foreach (['cart', 'coupon'] as $name) {
    phpunitShop($name);
    chdir($name);
    echo strstr(tool(['sh', '-ec', $shard], $path + ['SHARD' => $name]), 'OK');
    chdir('..');
    rename("$name/shard-$name.jsonl", "gather/shard-$name.jsonl");
    tool(['rm', '-r', $name]);
}
chdir('gather');
echo tool(['sh', '-ec', $gather], $path);
preg_match('/line-rate="[^"]*" branch-rate="[^"]*"/', file_get_contents('coverage.xml'), $rates);
echo $rates[0], "\n";

unlink('shard-coupon.jsonl');
echo strstr(tool(['sh', '-ec', $gather], $path), 'vld:');
?>
--EXPECT--
OK (3 tests, 3 assertions)
OK (1 test, 1 assertion)
   lines          branches
  4 of 4  100.0%    2 of 2  100.0%  src/Cart.php
  1 of 1  100.0%    2 of 2  100.0%  src/Coupon.php
  5 of 5  100.0%    4 of 4  100.0%  in all
line-rate="1.000000" branch-rate="1.000000"
vld: --min-branches=80 is not met: 3 of 4 branches are covered, which is 75.00%
[1]
