--TEST--
vld coverage --source: files that were never loaded count, and are never run
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop();
files([
    'src/boot.php' => "<?php\ntouch('ran');\nassert(time() > 0 ? true : false);\n",
    'src/short.php' => "<? if (time()) {\necho 1;\n}",
    'src/notes.txt' => '<?php echo 1;',
    'src2/other.php' => '<?php echo 1;',
]);
record('.', '-d', 'short_open_tag=0', '-d', 'zend.assertions=-1', '-o', 'off.jsonl', 'use.php', '1');
record('.', '-d', 'short_open_tag=1', '-d', 'zend.assertions=1', '-o', 'on.jsonl', 'use.php', '1');
$rows = '/ of .* of /';
show(['coverage', 'off.jsonl'], [], $rows);
show(['coverage', 'off.jsonl', '--source=src'], [], $rows);
show(['coverage', 'on.jsonl', '--source=./src/'], [], $rows);
show(['coverage', 'on.jsonl', '--source=src2', '--source=use.php'], [], $rows);
show(['coverage', 'on.jsonl', '--source=src2'], [], $rows);
show(['coverage', 'on.jsonl', '--source=nowhere']);
show(['run', '--source=nowhere', 'src/boot.php']);
var_dump(file_exists('ran'));

echo "A recording remembers the paths, and has the files:\n";
record('.', '--source=src/Coupon.php', '--source=src/Cart.php', '-o', 'some.jsonl', 'use.php', '0');
rename('src', 'moved');
show(['coverage', 'some.jsonl', 'on.jsonl'], [], $rows);
show(['coverage', 'on.jsonl', '--source=src'], [], $rows);

echo "From another checkout:\n";
shop('checkout');
rename('off.jsonl', 'checkout/off.jsonl');
shop('ci');
record('ci', '-o', '../checkout/ci.jsonl', 'use.php', '1');
chdir('checkout');
files(['src/broken.php' => "<?php\n\nif"]);
show(['coverage', 'ci.jsonl', '--source=src'], [], $rows);
?>
--EXPECT--
$ vld coverage off.jsonl
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  2 of 3  66.6%    0 of 1   0.0%  use.php
  4 of 7  57.1%    1 of 3  33.3%  in all
$ vld coverage off.jsonl --source=src
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  0 of 1   0.0%    0 of 2   0.0%  src/Coupon.php
  0 of 1   0.0%    0 of 0      -  src/boot.php
  0 of 1   0.0%    0 of 0      -  src/short.php
  2 of 7  28.5%    1 of 4  25.0%  in all
$ vld coverage on.jsonl --source=./src/
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  0 of 1   0.0%    0 of 2   0.0%  src/Coupon.php
  0 of 2   0.0%    0 of 2   0.0%  src/boot.php
  0 of 2   0.0%    0 of 2   0.0%  src/short.php
  2 of 9  22.2%    1 of 8  12.5%  in all
$ vld coverage on.jsonl --source=src2 --source=use.php
  0 of 1   0.0%    0 of 0     -  src2/other.php
  2 of 3  66.6%    0 of 1  0.0%  use.php
  2 of 4  50.0%    0 of 1  0.0%  in all
$ vld coverage on.jsonl --source=src2
  0 of 1  0.0%    0 of 0  -  src2/other.php
  0 of 1  0.0%    0 of 0  -  in all
! vld: no file below $PWD/src2 was recorded
$ vld coverage on.jsonl --source=nowhere
! vld: --source=nowhere: no such file or folder, here or in the recordings
[2]
$ vld run --source=nowhere src/boot.php
! vld: --source=nowhere: no such file or folder
[2]
bool(false)
A recording remembers the paths, and has the files:
$ vld coverage some.jsonl on.jsonl
  3 of 4  75.0%    2 of 2  100.0%  src/Cart.php
  0 of 1   0.0%    0 of 2    0.0%  src/Coupon.php
  3 of 5  60.0%    2 of 4   50.0%  in all
$ vld coverage on.jsonl --source=src
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  2 of 4  50.0%    1 of 2  50.0%  in all
From another checkout:
$ vld coverage ci.jsonl --source=src
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  0 of 1   0.0%    0 of 2   0.0%  src/Coupon.php
  2 of 5  40.0%    1 of 4  25.0%  in all
! vld: $PWD/src/broken.php:3: syntax error, unexpected end of file, expecting "("
[2]
