--TEST--
Each step of vld diff --passes changes the bodies that OPcache's dump after that pass shows as changed, in the same way
--SKIPIF--
<?php
require __DIR__ . '/../support/corpus.inc';
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
opcache_settings() || die('skip needs OPcache');
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/../support/corpus.inc';
require __DIR__ . '/functions.inc';

// Here a body is its opcodes, each with the variable that takes its result.

/** By the title of each dump, in their order: the bodies. */
function engine_states($dump)
{
    $states = [];
    $heading = '/\n.*:\n +; \(lines=(\d+).*\n +; \((.*)\)\n/';
    foreach (array_chunk(array_slice(preg_split($heading, $dump, -1, PREG_SPLIT_DELIM_CAPTURE), 1), 3) as $found) {
        [$count, $title, $text] = $found;
        for ($ops = [], $at = 0; count($ops) < $count; $ops[] = ($op[1] ? "$op[1] = " : '') . $op[2]) {
            $at = strpos($text, sprintf("\n%04d ", count($ops)), $at);
            preg_match('/\G\n\d+ (?:(?:CV\d+\((\S+)\)|\S+) = )?(\w+)/', $text, $op, 0, $at);
        }
        $states[$title][] = implode("\n", $ops);
    }
    return $states;
}

/** By the title of OPcache's dump after each step: the bodies that it changes, before and after. */
function our_steps($diff)
{
    $steps = [];
    foreach (array_slice(explode("\n=== Pass ", "\n$diff"), 1) as $step) {
        foreach (array_slice(explode("\n@@ ", $step), 1) as $hunk) {
            foreach (['-', '+'] as $sign) {
                preg_match_all("/^[ $sign] *\d+ {6}(?:[~@]\d+ = )?((?:\S+ = )?\w+)/m", $hunk, $ops);
                $steps['after pass ' . (int) $step][$sign][] = implode("\n", $ops[1]);
            }
        }
    }
    return $steps;
}

/** How many more or fewer there are of each body. */
function change($before, $after)
{
    $change = array_count_values($after);
    foreach ($before as $body) {
        $change[$body] = ($change[$body] ?? 0) - 1;
    }
    return array_filter($change);
}

$passes = [1, 3, 4, 5, 7, 9, 11, 13];
$dumps = array_sum(array_map(fn ($pass) => 1 << ($pass - 1), $passes)) | 0x30000;
$opcache = new Compiler(['vld.active' => 0, 'opcache.opt_debug_level' => $dumps]);
$titles = [...array_map(fn ($pass) => "after pass $pass", $passes), 'after optimizer'];
$changed = [];
// Pass 1 folds function_exists('opcache_reset'), so both need the same extensions.
$with_opcache = setting_arguments(array_intersect_key(opcache_settings(), ['zend_extension' => 0]));

foreach (sample_of(files_below(getenv('VLD_WORDPRESS'), '.php'), 25) as $file) {
    $states = engine_states($opcache->compile($file)->err);
    $steps = our_steps(vld(['diff', '--passes', '-U1000000', ...$with_opcache, $file])[0]);
    $before = $states['before optimizer'];
    foreach ($titles as $title) {
        $ours = change($steps[$title]['-'] ?? [], $steps[$title]['+'] ?? []);
        if ($ours != change($before, $states[$title])) {
            echo "$file differs $title\n";
        }
        $changed[$title] = ($changed[$title] ?? 0) + count($ours);
        $before = $states[$title];
    }
}
report_counts($changed);
echo implode("\n", array_keys(array_filter($changed))), "\n";
?>
--EXPECT--
after pass 1
after pass 3
after pass 4
after pass 5
after pass 7
