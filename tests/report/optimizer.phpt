--TEST--
Report: compiled and optimized ops side by side, with types and hints
--SKIPIF--
<?php
require __DIR__ . '/skip-browser.inc';
PHP_VERSION_ID >= 80100 || exit('skip needs PHP 8.1');
?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'src/sum.php' => <<<'PHP'
        <?php
        namespace App;
        function sum(string $text): int {
            $total = 2 * 3;
            for ($i = 0; $i < strlen($text); $i++) {
                $total += count([$i]);
            }
            return $total;
        }
        function guarded() { try { f(); } finally { g(); } }
        PHP,
    'src/own.php' => '<?php namespace App; function count($items) { return 1; }',
]);
explore(['report', 'src', '--optimizer', '--exclude=App\count', '-o', 'report.html'], function ($page) {
    $page->resize(1400, 1200);
    say('overview', $page->text('.ranking:first-child :is(h2, a)'));
    $page->go('#sum');
    say('hints, but none for a name that the project declares', notes($page));
    $page->press('4');
    say('panes', panes($page));
    $sum = fn ($options) => array_column(Vld\inspect_file('src/sum.php', $options), null, 'name')['App\sum'];
    [$compiled, $optimized] = [$sum([]), $sum(['stage' => 'optimized', 'types' => true])];
    $side = fn ($name) => $page->all("#optimizer .$name .text", 'textContent.replace(/ filler$/, "")');
    $types = $page->all('#optimizer .after .text', 'querySelector(".types")?.textContent');
    $withTypes = array_map(fn ($op, $type) => rtrim("{$op['text']} $type"), $optimized['ops'], $types);
    say('compiled', $side('before') === array_column($compiled['ops'], 'text'));
    say('optimized', $side('after') === $withTypes);
    $typed = array_filter($optimized['ops'], fn ($op) => isset($op['types']));
    say('types', array_keys(array_filter($types)) === array_keys($typed));
    say('the counter', $page->text(row($page, 'optimizer', 'PRE_INC') . ' .types'));
    say('kept ops face their like', $page->all('.kept .before .opcode') === $page->all('.kept .after .opcode'));
    say('some are kept, and some are not', [$page->all('.kept') !== [], $page->all('.changed') !== []]);
    say('hints at their lines', $page->all('#optimizer .note', 'closest(".row").querySelector(".index").textContent'));
    $page->click(row($page, 'optimizer', 'PRE_INC') . ' .after .opcode');
    say('selected', $page->text('#detail .hint, #detail .opcode'));
    $page->go('#guarded');
    say('no types', $page->text('#no-types'));
});
?>
--EXPECT--
overview: Most hints | App\sum1 hint
hints, but none for a name that the project declares: ["5: strlen() is looked up at run time in namespace App; \\strlen() compiles to STRLEN"]
panes: optimizer
compiled: true
optimized: true
types: true
the counter: $i: int|float 1..max
kept ops face their like: true
some are kept, and some are not: [true,true]
hints at their lines: ["5"]
selected: optimized op on line 5 | PRE_INC
no types: No types are inferred: the engine analyses no body with a try, and line 10 is in one
