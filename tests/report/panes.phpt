--TEST--
Report: source, ops and graph mark each other, and a path lights up in all three
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';
require __DIR__ . '/../../cli/autoload.php';

explore(['report', 'cart.php', '-o', 'report.html'], function ($page) {
    $page->resize(1700, 800);
    $page->click(row($page, 'functions', 'total'));
    say('signature', $page->text('#signature'));

    $page->hover(row($page, 'source', '$sum += $cost'));
    say('over a line', marked($page, 'hovered'));
    $page->hover(row($page, 'ops', 'FE_FETCH_R'));
    say('over an op', marked($page, 'hovered'));
    $page->hover('.node[data-block="2"]');
    say('over a node', marked($page, 'hovered'));
    $page->hover('#signature');
    say('elsewhere', marked($page, 'hovered'));

    $page->click(row($page, 'source', 'HALF'));
    say('line', marked($page, 'selected'));
    $page->click(row($page, 'ops', 'ASSIGN_OP'));
    say('op', marked($page, 'selected'));
    say('detail', $page->text('#detail p:first-child > *'));
    $meaning = Vld\Cli\Explain\Opcodes::all()['ASSIGN_OP'];
    $sentences = strtr("$meaning->summary. $meaning->text", ['`' => '']);
    say('its meaning', str_starts_with($page->text('.meaning'), $sentences));
    say('and as a tip', $page->all('#ops .selected .opcode', 'title') === [strtr($meaning->summary, ['`' => ''])]);
    $page->click('.node[data-block="1"]');
    say('node', marked($page, 'selected'));
    $page->click(row($page, 'ops', 'JMP B1') . ' .jump');
    say('jump', marked($page, 'selected'));
    $page->click(row($page, 'ops', 'JMP B1') . ' .opcode');
    $page->click('#detail .jump');
    say('jump in the bottom bar', marked($page, 'selected'));
    $page->doubleClick(row($page, 'source', '$sum = 0') . ' .variable');
    $word = $page->js('String(getSelection())');
    $page->click('#source-21 .index');
    say("a line's number, with the word $word selected", $page->text('#source .selected .index'));
    $page->click('#next-dead');
    say('dead', [$page->text('#source .selected .note'), $page->text('.node.selected .title')]);

    say('paths', $page->text('#path option'));
    $page->click('#next-path');
    say('turns', $page->text('.turn'));
    say('lit lines', $page->all('#source .on-path .index'));
    say('lit blocks', array_values(array_filter($page->all('#ops .on-path .block'))));
    say('lit nodes', $page->all('.node.on-path .title'));
    say('lit edges', [count($page->all('.edge.on-path')), $page->text('.edge.on-path text')]);
    $page->click('#previous-path');
    say('none', marked($page, 'on-path'));

    $width = fn ($selector) => $page->all($selector, 'getBoundingClientRect().width')[0];
    $before = $width('#graph > svg');
    array_map([$page, 'click'], ['#zoom-in', '#zoom-in', '#zoom-in']);
    say('zoomed', round($width('#graph > svg') / $before, 1));
    $page->hover('.node[data-block="1"]');
    $left = $page->js('graph.scrollLeft');
    $page->drag('.node[data-block="1"]', 30, 0);
    say('dragged', [abs($left - $page->js('graph.scrollLeft') - 30) < 2, $page->text('.node.selected .title')]);
    $page->click('#zoom-fit');
    say('fits', $page->js('graph.scrollWidth <= graph.clientWidth && graph.scrollHeight <= graph.clientHeight'));
    $before = $width('#source');
    $page->drag('#ops-pane .splitter', 50, 0);
    say('source widened', abs($width('#source') - $before - 50) < 2);

    $page->click(row($page, 'source', 'switch ($country)'));
    say('a line of another function', [$page->text('#signature'), $page->text('#source .selected .index')]);
    $page->click('#previous-path');
    say('a path from a catch', [$page->text('.turn'), $page->text('.edge.on-path text')]);
    $page->click(row($page, 'functions', 'add'));
    say('one block', [panes($page), $page->inView('#one-block'), $page->text('#one-block')]);
});
?>
--EXPECT--
signature: public function Shop\Cart::total(?string $coupon): int
over a line: lines [19] ops [ASSIGN_OP] nodes [B2]
over an op: lines [18] ops [FE_FETCH_R] nodes [B1]
over a node: lines [18 19] ops [ASSIGN_OP JMP] nodes [B2]
elsewhere: lines [] ops [] nodes []
line: lines [21] ops [IS_IDENTICAL JMPZ] nodes [B3]
op: lines [19] ops [ASSIGN_OP] nodes [B2]
detail: op on line 19 | ASSIGN_OP (+=) $sum, $cost
its meaning: true
and as a tip: true
node: lines [18] ops [FE_FETCH_R] nodes [B1]
jump: lines [18] ops [FE_FETCH_R] nodes [B1]
jump in the bottom bar: lines [18] ops [FE_FETCH_R] nodes [B1]
a line's number, with the word sum selected: 22
dead: ["cannot run: after the return on line 22","cannot run"]
paths: 3 paths to test | Path 1 of 3 | Path 2 of 3 | Path 3 of 3
turns: line 18 loop | line 18 item | line 18 done | line 21 true | line 22 return
lit lines: ["15","17","18","19","21","22"]
lit blocks: ["B0","B1","B2","B3","B4"]
lit nodes: ["B0","B1","B2","B3","B4"]
lit edges: [7,"loop | item | done | true | return"]
none: lines [] ops [] nodes []
zoomed: 2
dragged: [true,"cannot run"]
fits: true
source widened: true
a line of another function: ["function Shop\\label(string $country): string","32"]
a path from a catch: ["line 40 catch | line 40 caught | line 41 return","catch | caught | return"]
one block: ["source ops",true,"No graph: this is one block, with no branch."]
