--TEST--
vld coverage: the summary, thresholds, and the view that -o names
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop();
record('.', '--source=src', '-o', 'run.jsonl', 'use.php', '1');
show(['coverage', 'run.jsonl']);
$manual = file_get_contents(ROOT . '/docs/coverage.md');
echo 'in the manual: ', var_export(str_contains($manual, coverage('run.jsonl')), true), "\n";
same('from stdin', coverage('run.jsonl'), vld(['coverage', '-'], ['stdin' => file_get_contents('run.jsonl')])[0]);
same('from vld run', coverage('run.jsonl'), vld(['run', '--source=src', '--view=summary', 'use.php', '1'])[1]);

show(['coverage', 'run.jsonl', '--min-lines=40', '--min-branches=25'], [], '/in all/');
show(['coverage', 'run.jsonl', '--min-lines=40.01', '--min-branches=26', '-o', 'lcov.info']);
echo fgets(fopen('lcov.info', 'r'));
show(['coverage', 'run.jsonl', '--min-lines=80%']);
show(['coverage', 'run.jsonl', '-o', 'coverage.xml']);
show(['coverage', 'run.jsonl', '--view=lcov', '-o', 'run.jsonl']);
show(['coverage', '-', '-o', 'use.php'], ['stdin' => file_get_contents('run.jsonl')]);
show(['coverage']);

files(['empty.php' => '<?php interface Nothing {}']);
record('.', '-o', 'empty.jsonl', 'empty.php');
show(['coverage', 'empty.jsonl', '--min-branches=1']);

record('.', '--record=calls', '-o', 'calls.jsonl', 'use.php', '1');
show(['coverage', 'calls.jsonl']);
show(['coverage', 'calls.jsonl', '--view=lcov']);
show(['coverage', 'calls.jsonl', '--min-lines=1'], [], '/^$/');
?>
--EXPECT--
$ vld coverage run.jsonl
What the run left out:
src/Cart.php:11: Shop\Cart::add: never taken: true
src/Cart.php:12: Shop\Cart::add: not run
src/Cart.php:17-20: Shop\Cart::clear: never ran
src/Coupon.php: none of it ran

   lines         branches
  2 of 4  50.0%    1 of 2  50.0%  src/Cart.php
  0 of 1   0.0%    0 of 2   0.0%  src/Coupon.php
  2 of 5  40.0%    1 of 4  25.0%  in all
in the manual: true
from stdin: same
from vld run: same
$ vld coverage run.jsonl --min-lines=40 --min-branches=25
  2 of 5  40.0%    1 of 4  25.0%  in all
$ vld coverage run.jsonl --min-lines=40.01 --min-branches=26 -o lcov.info
! vld: --min-lines=40.01 is not met: 2 of 5 lines are covered, which is 40.00%
! vld: --min-branches=26 is not met: 1 of 4 branches are covered, which is 25.00%
[1]
TN:
$ vld coverage run.jsonl --min-lines=80%
! vld: --min-lines must be a percentage such as 80 or 92.75, not '80%'
! Try 'vld coverage --help'.
[2]
$ vld coverage run.jsonl -o coverage.xml
! vld: two views are XML: add --view=cobertura or --view=clover
! Try 'vld coverage --help'.
[2]
$ vld coverage run.jsonl --view=lcov -o run.jsonl
! vld: will not write to run.jsonl: it is an input, or is named like one
[2]
$ vld coverage - -o use.php
! vld: will not write to use.php: it is an input, or is named like one
[2]
$ vld coverage
! vld: no recording given
! Make one with: vld run -o run.jsonl SCRIPT
! Try 'vld coverage --help'.
[2]
$ vld coverage empty.jsonl --min-branches=1
   lines     branches
  0 of 0  -    0 of 0  -  in all
! vld: --min-branches=1 is not met: the recordings have no line that counts
[1]
$ vld coverage calls.jsonl
  calls          body
      1   33.3%  {main}    src/Cart.php:1
      1   33.3%  Shop\Cart::add    src/Cart.php:9
      1   33.3%  {main}    use.php:1
      3  100.0%  in all
$ vld coverage calls.jsonl --view=lcov
! vld: there is no coverage to export as lcov: only calls were recorded
[2]
$ vld coverage calls.jsonl --min-lines=1
! vld: --min-lines=1 is not met: the recordings have no line that counts
[1]
