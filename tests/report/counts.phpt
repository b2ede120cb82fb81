--TEST--
Report of a recording with counts: the heat of lines, blocks and edges, and the hottest first
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files(['work.php' => <<<'PHP'
    <?php
    function cold() {
        return 1;
    }
    function hot($limit) {
        $sum = 0;
        for ($i = 0; $i < $limit; $i++) {
            if ($i % 100 === 0) {
                $sum += cold();
            }
        }
        return $sum;
    }
    hot(20000);
    PHP]);
explore(['run', '--record=counts', '-o', 'report.html', 'work.php'], function ($page) {
    $page->resize(1700, 900);
    say('overview', $page->text('.folder-page > .ranking :is(h2, .name)'));
    say('list', $page->text('#order :checked, #functions .name'));
    $page->click('#functions-0');
    say('lines', array_filter(array_combine($page->all('#source .index'), $page->all('#source .count'))));
    $heat = fn ($selector) => (float) $page->all($selector, 'style.getPropertyValue("--heat")')[0];
    [$once, $often, $seldom] = array_map($heat, ['#source-5 .count', '#source-7 .count', '#source-8 .count']);
    say('the more often, the hotter', $often > $seldom && $seldom > $once);
    say('blocks', $page->text('.node.hot .title'));
    $widths = array_combine($page->all('.edge.hot'), $page->js(
        '[...document.querySelectorAll(".edge.hot path")]
            .map((path) => parseFloat(getComputedStyle(path).strokeWidth))',
    ));
    say('a busy edge is wider', $widths['false × 20K'] > 2 * $widths['true × 200']);
    $page->click('#source-8');
    say('detail', $page->text('#detail b'));
});
?>
--EXPECT--
overview: Hottest | hot | cold | {main} work.php:1
list: Hottest | hot | cold | {main}
lines: {"6":"1","7":"20K","8":"20K","9":"200","12":"1"}
the more often, the hotter: true
blocks: B0 × 1 | B1 × 20K | B2 × 200 | B3 × 20K | B4 × 20K | B5 × 1
a busy edge is wider: true
detail: ran 200 times
