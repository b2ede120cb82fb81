--TEST--
vld coverage: shards from other folders meet in any order, and what differs is never mixed
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop('a');
shop('b');
mkdir('shards');
record('a', '--source=src', '-o', '../shards/a.jsonl', 'use.php', '1');
record('b', '--source=src', '-o', '../shards/b.jsonl', 'use.php', '0');
show(['coverage', 'shards']);
foreach (['summary', 'listing', 'json', 'lcov', 'cobertura', 'clover'] as $view) {
    $merged = coverage("--view=$view", 'shards/a.jsonl', 'shards/b.jsonl');
    same("$view, the other way round", $merged, coverage("--view=$view", 'shards/b.jsonl', 'shards/a.jsonl'));
}
coverage('shards', '-o', 'merged.jsonl');
same('merged again', coverage('shards', '--view=json'), coverage('merged.jsonl', '--view=json'));
same('named twice', coverage('shards', '--view=json'), coverage('shards', 'shards/a.jsonl', '--view=json'));
$add = array_column(records(coverage('shards', '--view=json'), 'body'), null, 'name')['Shop\Cart::add'];
echo json_encode([$add['coverage'], $add['calls'], array_map(fn ($c) => [$c['file'], $c['calls']], $add['callers'])]), "\n";

echo "\nAs files are really saved:\n";
$saved = "\xEF\xBB\xBF" . str_replace("\n", "\r\n\r\n", file_get_contents('shards/a.jsonl'));
files(['saved.jsonl' => rtrim($saved), 'spaced.jsonl' => str_replace('{"schema":2,', '{ "schema": 2, ', $saved)]);
same('BOM and CRLF', coverage('shards/a.jsonl', '--view=json'), coverage('saved.jsonl', '--view=json'));
same('with spaces', coverage('shards/a.jsonl', '--view=json'), coverage('spaced.jsonl', '--view=json'));

echo "\nA process that starts in a folder below:\n";
record('a/src', '-o', '../../below.jsonl', '../use.php', '0');
show(['coverage', 'below.jsonl', 'shards/a.jsonl'], [], '/ of .* of /');

echo "\nAnother source:\n";
file_put_contents('b/src/Cart.php', "\n// Changed.\n", FILE_APPEND);
record('b', '--source=src', '-o', '../changed.jsonl', 'use.php', '0');
chdir('b');
show(['coverage', '../shards/a.jsonl', '../changed.jsonl'], [], '/^src.Cart/');
chdir('../a');
show(['coverage', '../shards/a.jsonl', '../changed.jsonl', '-o', '../both.jsonl']);
show(['coverage', '../both.jsonl'], [], '/^src.Cart/');
chdir('..');
echo count(preg_grep('/Cart/', array_column(records(file_get_contents('both.jsonl'), 'source'), 'file'))), " versions kept\n";

echo "\nAnother graph:\n";
files(['check.php' => "<?php\nfunction check(\$n) {\n    assert(\$n || \$n === 0);\n    return \$n ? 1 : 2;\n}\ncheck((int) \$argv[1]);"]);
record('.', '-d', 'zend.assertions=1', '-o', 'on.jsonl', 'check.php', '1');
record('.', '-d', 'zend.assertions=-1', '-o', 'off.jsonl', 'check.php', '0');
show(['coverage', 'on.jsonl', 'off.jsonl']);
$quiet = fn (...$words) => vld(['coverage', ...$words])[0];
same('the other way round', $quiet('on.jsonl', 'off.jsonl', '--view=json'), $quiet('off.jsonl', 'on.jsonl', '--view=json'));
files(['graphs.jsonl' => $quiet('on.jsonl', 'off.jsonl', '--view=json')]);
same('merged in two steps', $quiet('on.jsonl', 'off.jsonl', 'off.jsonl'), $quiet('graphs.jsonl'));
?>
--EXPECT--
$ vld coverage shards
What the run left out:
src/Cart.php:17-20: Shop\Cart::clear: never ran
src/Coupon.php: none of it ran

   lines         branches
  3 of 4  75.0%    2 of 2  100.0%  src/Cart.php
  0 of 1   0.0%    0 of 2    0.0%  src/Coupon.php
  3 of 5  60.0%    2 of 4   50.0%  in all
summary, the other way round: same
listing, the other way round: same
json, the other way round: same
lcov, the other way round: same
cobertura, the other way round: same
clover, the other way round: same
merged again: same
named twice: same
[{"lines":{"covered":3,"total":3},"branches":{"covered":2,"total":2}},2,[["$PWD\/a\/use.php",2]]]

As files are really saved:
BOM and CRLF: same
with spaces: same

A process that starts in a folder below:
$ vld coverage below.jsonl shards/a.jsonl
  3 of 4   75.0%    2 of 2  100.0%  src/Cart.php
  0 of 1    0.0%    0 of 2    0.0%  src/Coupon.php
  3 of 3  100.0%    1 of 1  100.0%  use.php
  6 of 8   75.0%    3 of 5   60.0%  in all

Another source:
$ vld coverage ../shards/a.jsonl ../changed.jsonl
src/Cart.php:11: Shop\Cart::add: never taken: false
src/Cart.php:14: Shop\Cart::add: not run
src/Cart.php:17-20: Shop\Cart::clear: never ran
! vld: src/Cart.php: its source differs between recordings; of 2 versions only the one on disk counts, as in ../changed.jsonl
$ vld coverage ../shards/a.jsonl ../changed.jsonl -o ../both.jsonl
! vld: src/Cart.php: its source differs between recordings; of 2 versions only the one on disk counts, as in ../shards/a.jsonl
$ vld coverage ../both.jsonl
src/Cart.php:11: Shop\Cart::add: never taken: true
src/Cart.php:12: Shop\Cart::add: not run
src/Cart.php:17-20: Shop\Cart::clear: never ran
! vld: src/Cart.php: its source differs between recordings; of 2 versions only the one on disk counts, as in ../both.jsonl
2 versions kept

Another graph:
$ vld coverage on.jsonl off.jsonl
What the run left out:
check.php:3: check: never taken: false
check.php:4: check: never taken: false

   lines          branches
  3 of 3  100.0%    2 of 4  50.0%  check.php
  3 of 3  100.0%    2 of 4  50.0%  in all
! vld: check.php: check compiled to different graphs, as under different versions of PHP; lines are merged, but only the branches of one graph count
the other way round: same
merged in two steps: same
