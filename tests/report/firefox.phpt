--TEST--
Report: it works in Firefox
--SKIPIF--
<?php
require __DIR__ . '/skip-browser.inc';
Vld\Tests\Browser::find('firefox-esr', 'firefox') || exit('skip needs Firefox');
?>
--FILE--
<?php
require __DIR__ . '/report.inc';

echo vld(['run', '--record=calls,counts', '-o', 'report.html', 'cart.php'])[0];
browse(function ($page) {
    say('overview', $page->text('.tile:first-child > *'));
    $page->press('/');
    $page->type('Cart->total()');
    $page->press('Enter');
    say('found', [$page->text('#signature b'), panes($page)]);
    $page->click(row($page, 'source', '$sum += $cost'));
    say('line', marked($page, 'selected'));
    $page->click(row($page, 'ops', 'JMP B1') . ' .jump');
    say('jump', $page->text('#ops .selected .opcode'));
    say('notes', [notes($page), $page->inView('#source .note')]);
    $page->press('g', '0', 'g', 'p');
    say('graph', [$page->inView('.node[data-block="0"]'), $page->all('.edge.on-path') !== []]);
    $page->press('c');
    $page->click('#callers a');
    say('caller', $page->text('#signature b, #source .selected .index'));
    $page->back();
    say('back', [$page->text('#signature b'), $page->js('document.activeElement.matches("#callers a")')]);
    $background = fn () => $page->js('getComputedStyle(document.documentElement).backgroundColor');
    $before = $background();
    $page->press('t');
    $page->open('report.html');
    say('the other theme after a reload', $background() !== $before);
}, Vld\Tests\Firefox::class);
?>
--EXPECT--
Summe: 3290
overview: Lines | 70.5% |  | 12 of 17
found: ["Shop\\Cart::total","source ops graph"]
line: lines [19] ops [ASSIGN_OP] nodes [B2 × 2]
jump: FE_FETCH_R
notes: [["21: never taken: true","23: cannot run: after the return on line 22","25: never taken: false"],true]
graph: [true,true]
caller: {main} | 48
back: ["Shop\\Cart::total",true]
the other theme after a reload: true
