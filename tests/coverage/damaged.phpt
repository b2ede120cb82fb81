--TEST--
vld coverage: a recording that is cut short, or is none, is named with its line
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop();
record('.', '--source=src/Cart.php', '-o', 'good.jsonl', 'use.php', '1');
record('.', '--source=src/Cart.php', '-o', 'other.jsonl', 'use.php', '0');
$text = file_get_contents('other.jsonl');
$lines = file('other.jsonl');
files([
    'no-end.jsonl' => implode(array_slice($lines, 0, 3)),
    'mid-line.jsonl' => $lines[0] . $lines[1] . substr($lines[2], 0, 70),
    'then-whole.jsonl' => implode(array_slice($lines, 0, 3)) . file_get_contents('good.jsonl'),
    'wrong-type.jsonl' => str_replace('"blocks":[1', '"blocks":["x"', $text),
    'too-many.jsonl' => str_replace('"branches":[1', '"branches":[1,1', $text),
    'no-source.jsonl' => $lines[0] . implode(array_slice($lines, 2)),
    'later.jsonl' => str_replace('"schema":2', '"schema":3', $text),
    'empty.jsonl' => '',
    'composer.json' => "{\n\"name\": \"a/b\"\n}\n",
    'dump.jsonl' => vld(['dump', '--view=json', 'src'])[0],
    'old.txt' => "older\n",
]);
foreach (['no-end', 'mid-line', 'then-whole', 'wrong-type', 'too-many', 'no-source', 'later', 'empty', 'dump'] as $name) {
    show(['coverage', 'good.jsonl', "$name.jsonl"], [], '/in all/');
}
show(['coverage', 'use.php', 'composer.json', '-o', 'old.txt']);
echo file_get_contents('old.txt');
show(['coverage', 'missing.jsonl']);
show(['coverage', 'src']);

files(['blocks.jsonl' => preg_replace('/"last_op":\d+/', '"last_op":999', $text)]);
show(['coverage', 'blocks.jsonl', '--view=json'], [], '/^$/');

echo "No field of a recording, whatever it holds, gets more than a message:\n";
mt_srand(1);
unlink('src/Cart.php');
$both = $text . file_get_contents(ROOT . '/tests/fixtures/schema1/recording.jsonl');
preg_match_all('/(?<=[:,\[])(?:\d+|true|false|"[^"\\\\]*"(?!:))/', $both, $values, PREG_OFFSET_CAPTURE);
$changed = [];
for ($i = 0; $i < 24; $i++) {
    $copy = $both;
    $places = array_rand($values[0], 3);
    foreach (array_reverse($places) as $place) {
        [$value, $offset] = $values[0][$place];
        $other = ['-1', '4294967296', '"x"', 'null', '[]', '1.5', '0', '2'][mt_rand(0, 7)];
        $copy = substr_replace($copy, $other, $offset, strlen($value));
    }
    files(['changed.jsonl' => $copy]);
    [, $err, $status] = vld(['coverage', 'changed.jsonl', '-j1', '--view=' . ['listing', 'json', 'clover'][$i % 3]]);
    if ($status > 2 || preg_match('/^(?!vld: )./m', $err) || str_contains($err, 'PHP ')) {
        echo "round $i: {$err}[$status]\n";
    }
    $changed[$status] = true;
}
ksort($changed);
echo 'statuses: ', implode(', ', array_keys($changed)), "\n";
?>
--EXPECT--
$ vld coverage good.jsonl no-end.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: no-end.jsonl:3: the recording that starts on line 1 is cut short
[2]
$ vld coverage good.jsonl mid-line.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: mid-line.jsonl:3: this record is cut short or damaged
[2]
$ vld coverage good.jsonl then-whole.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: then-whole.jsonl:4: the recording that starts on line 1 is cut short
[2]
$ vld coverage good.jsonl wrong-type.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: wrong-type.jsonl:3: this record is damaged: "blocks" is missing or of the wrong type
[2]
$ vld coverage good.jsonl too-many.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: too-many.jsonl:3: these counters do not fit their source record
[2]
$ vld coverage good.jsonl no-source.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: no-source.jsonl:2: this record has no source record before it
[2]
$ vld coverage good.jsonl later.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: later.jsonl:1: this recording has schema 3, and needs a later release of vld
[2]
$ vld coverage good.jsonl empty.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: empty.jsonl:1: this file is empty, and so no recording
[2]
$ vld coverage good.jsonl dump.jsonl
  2 of 4  50.0%    1 of 2  50.0%  in all
! vld: dump.jsonl:1: this is no recording, as 'vld run -o FILE.jsonl' or vld.record make them
[2]
$ vld coverage use.php composer.json -o old.txt
! vld: use.php:1: this is no recording, as 'vld run -o FILE.jsonl' or vld.record make them
! vld: composer.json:1: this is no recording, as 'vld run -o FILE.jsonl' or vld.record make them
! vld: there is no whole recording to show
[2]
older
$ vld coverage missing.jsonl
! vld: there is no recording missing.jsonl
[2]
$ vld coverage src
! vld: no file in src ends in .jsonl
[2]
$ vld coverage blocks.jsonl --view=json
! vld: blocks.jsonl:4: this record is damaged: its blocks do not fit its ops
[2]
No field of a recording, whatever it holds, gets more than a message:
statuses: 0, 2
