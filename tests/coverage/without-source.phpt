--TEST--
vld coverage: stored ops with merged counters are what compiling the source with them gives
--FILE--
<?php
require __DIR__ . '/coverage.inc';

files([
    'lib.php' => <<<'PHP'
        <?php
        class Table {
            const ROWS = [1, [], ['a' => -1.5, 7 => [null, true]], "\xFF\e"];
            public $limit = PHP_INT_MAX, $step = UNKNOWN + 1, $top = INF;
        }
        function stop($n) { if ($n === 2) { throw new Exception(); } }
        function walk($n, $word) {
            for ($i = 0; $i < $n; $i++) {
                try {
                    stop($i);
                    later($word, $word[0]);
                } catch (Exception) {
                    continue;
                } finally {
                    $twice = fn () => $i > 3 ? 1 : 2;
                }
            }
            switch ($word) {
                case 'one': return 1;
                case 'two': stop($n); echo ''; return 2;
            }
            return 3;
            echo 'dead';
        }
        function later($a, $b) {}
        PHP,
    'main.php' => '<?php require "lib.php"; try { walk((int) $argv[1], $argv[2]); } catch (Exception) {} eval("\$x = 1;");',
]);
$listed = fn ($text) => preg_replace(['/^ +\d+ \|.*\n/m', '/\n  \d+ paths? .*\n(     .*\n|    \d.*\n)+/', '/^\S+: the source .*\n\n/m'], '', $text);
foreach (['calls,branches', 'counts'] as $modes) {
    foreach ([[0, 'one'], [2, 'two'], [3, 'other']] as $n => $arguments) {
        record('.', "--record=$modes", '-o', "$n.jsonl", 'main.php', ...array_map('strval', $arguments));
        files(["$n.counters" => implode(preg_grep('/^{"schema":2,"type":"(body|class)"/', file("$n.jsonl"), PREG_GREP_INVERT))]);
    }
    foreach ([[0, 1], [1, 2], [0, 1, 2]] as $runs) {
        $withOps = array_map(fn ($n) => "$n.jsonl", $runs);
        $withoutOps = array_map(fn ($n) => "$n.counters", $runs);
        $bodies = array_column(records(coverage('--view=json', ...$withoutOps), 'body'), null, 'id');
        $listing = $listed(coverage('--view=listing', ...$withoutOps));
        $lcov = coverage('--view=lcov', ...$withoutOps);

        rename('lib.php', 'gone.php');
        $stored = array_column(records(coverage('--view=json', ...$withOps), 'body'), null, 'id');
        echo "$modes of ", implode(', ', $runs), $bodies == $stored ? ": same records\n" : ': ' . print_r([$bodies, $stored], true);
        $paragraphs = function ($text) {
            $paragraphs = explode("\n\n", $text);
            sort($paragraphs);
            return $paragraphs;
        };
        same('  listing', $paragraphs($listing), $paragraphs($listed(coverage('--view=listing', ...$withOps))));
        same('  export', $lcov, coverage('--view=lcov', ...$withoutOps));
        rename('gone.php', 'lib.php');
    }
}

file_put_contents('lib.php', "\n", FILE_APPEND);
show(['coverage', '--view=listing', '0.jsonl'], [], '/the source/');
unlink('lib.php');
show(['coverage', '--view=listing', '0.counters'], [], '/the source/');
?>
--EXPECT--
calls,branches of 0, 1: same records
  listing: same
  export: same
calls,branches of 1, 2: same records
  listing: same
  export: same
calls,branches of 0, 1, 2: same records
  listing: same
  export: same
counts of 0, 1: same records
  listing: same
  export: same
counts of 1, 2: same records
  listing: same
  export: same
counts of 0, 1, 2: same records
  listing: same
  export: same
$ vld coverage --view=listing 0.jsonl
lib.php: the source has changed since it was recorded
$ vld coverage --view=listing 0.counters
lib.php: the source is missing, and the recording holds no ops
