--TEST--
vld coverage: with counts, the summary ranks the work, and merging adds it up
--FILE--
<?php
require __DIR__ . '/coverage.inc';

files(['app.php' => <<<'PHP'
    <?php
    function digits($n)
    {
        $sum = 0;
        foreach (str_split("$n") as $digit) {
            $sum += abs($digit);
        }
        return $sum;
    }
    for ($i = 8; $i < 12; $i++) {
        digits($i);
    }
    PHP]);
[, $summary] = vld(['run', '--record=counts', '--view=summary', 'app.php']);
echo preg_replace('/^ +[\d,]+ +[\d.]+%(?=  (digits|{main}|app.php|in all))/m', '  N', $summary);
same('a second run', $summary, vld(['run', '--record=counts', '--view=summary', 'app.php'])[1]);

record('.', '--record=counts', '-o', 'one.jsonl', 'app.php');
$ops = array_merge(...array_column(records(file_get_contents('one.jsonl'), 'body'), 'ops'));
preg_match('/ops run.*?(\d+) +100.0%  in all/s', $summary, $total);
same('the total is that of the ops', array_sum(array_column($ops, 'count')), (int) $total[1]);

files(['many.jsonl' => str_repeat(file_get_contents('one.jsonl'), 3)]);
echo json_encode(lcovLines(coverage('one.jsonl', '--view=lcov'))), "\n";
echo json_encode(lcovLines(coverage('many.jsonl', '--view=lcov'))), "\n";
echo strstr(coverage('many.jsonl'), '  calls');
echo implode(preg_grep('/^FNDA/', preg_split('/^/m', coverage('many.jsonl', '--view=lcov'))));

echo "With a recording that has no counts, nothing is exact:\n";
record('.', '-o', 'plain.jsonl', 'app.php');
echo json_encode(lcovLines(coverage('many.jsonl', 'plain.jsonl', '--view=lcov'))), "\n", coverage('many.jsonl', 'plain.jsonl');

files(['long.php' => "<?php\n" . str_repeat("\$a = 1;\n", 25)]);
echo implode(preg_grep('/more/', preg_split('/^/m', vld(['run', '--record=counts', '--view=summary', 'long.php'])[1])));
?>
--EXPECT--
   lines          branches
  6 of 6  100.0%    4 of 4  100.0%  app.php
  6 of 6  100.0%    4 of 4  100.0%  in all

  ops run          body
  N  digits    app.php:2
  N  {main}    app.php:1
  N  in all

  ops run          line
  N  app.php:5    digits
  N  app.php:6    digits
  N  app.php:10    {main}
  N  app.php:11    {main}
  N  app.php:2    digits
  N  app.php:4    digits
  N  app.php:8    digits
  N  app.php:12    {main}
  N  in all

  calls          built-in function
      6   60.0%  abs
      4   40.0%  str_split
  N  in all
a second run: same
the total is that of the ops: same
{"app.php":{"4":4,"5":10,"6":6,"8":4,"10":5,"11":4}}
{"app.php":{"4":12,"5":30,"6":18,"8":12,"10":15,"11":12}}
  calls          built-in function
     18   60.0%  abs
     12   40.0%  str_split
     30  100.0%  in all
FNDA:12,digits
With a recording that has no counts, nothing is exact:
{"app.php":{"4":1,"5":1,"6":1,"8":1,"10":1,"11":1}}
   lines          branches
  6 of 6  100.0%    4 of 4  100.0%  app.php
  6 of 6  100.0%    4 of 4  100.0%  in all
        6   23.0%  6 more
