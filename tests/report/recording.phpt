--TEST--
Report of a recording: percentages, files, what never ran, and the marks of lines, ops and edges
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'lib/rules.php' => <<<'PHP'
        <?php
        function unit($name) {
            switch ($name) {
                case 'kg': return 1;
                case 'lb': return 2;
                default: return 3;
            }
        }
        function guarded() {
            try {
                echo '';
            } finally {
                echo '';
            }
        }
        function allowed($user, $level) {
            if (ucfirst($user) && $level < 3) {
                echo '';
            }
        }
        function unused($a) {
            return $a;
        }
        PHP,
    'main.php' => <<<'PHP'
        <?php
        require 'cart.php';
        require 'lib/rules.php';
        array_map('unit', ['kg', 'lb', 'oz']);
        guarded();
        allowed('ann', 1);
        PHP,
]);
explore(['run', '-o', 'report.html', 'main.php'], function ($page) {
    $page->resize(1280, 800);
    say('tiles', [$page->all('.tile', 'innerText.replace(/\s+/g, " ")'), $page->inView('.tile')]);
    say('files', tableRows($page, '.contents'));
    $page->click('.contents th:nth-child(3) button');
    say('fewest branches first', $page->text('.contents td:first-child'));
    say($page->text('.never-ran h2'), tableRows($page, '.never-ran'));

    $page->go('#lib/rules.php');
    say('file', $page->text('#facts .figure'));
    foreach (['ran', 'partly', 'missed'] as $state) {
        say("  $state", $page->text("#source .row.$state .index"));
    }
    say('  functions', tableRows($page, '#members'));
    $page->press('d', 'd');
    say('  second gap', $page->text('#source .selected .index, #detail a'));

    $page->go('#allowed');
    say('which operands', [notes($page), $page->inView('#source .note')]);
    foreach ([1, 2] as $press) {
        $page->press('d');
        say('d', $page->text('#ops .selected .opcode, #detail b'));
    }

    $page->resize(1700, 800);
    foreach (['unit', 'guarded'] as $name) {
        $page->go("#$name");
        say("red or amber in $name", [$page->all('#panes :is(.missed, .partly)'), $page->all('.node.ran') !== []]);
    }
    $page->go('#Cart::total');
    say('total', $page->text('#facts .figure'));
    foreach (['ran', 'partly', 'missed', 'dead'] as $state) {
        say("  $state", [$page->text("#source .row.$state .index"), $page->text(".node.$state .title")]);
    }
    $looks = fn ($style) => count(array_unique(array_map(
        fn ($state) => $page->js("getComputedStyle(document.querySelector('#ops .$state .gutter'), '::before').$style"),
        ['ran', 'partly', 'missed', 'dead'],
    )));
    say('  different signs and colours', [$looks('content'), $looks('color')]);
    $untaken = $page->all('.edge.missed text');
    sort($untaken);
    say('  edges missed', $untaken);
});

echo "From a saved recording\n";
vld(['run', '-o', 'run.jsonl', 'main.php']);
explore(['coverage', 'run.jsonl', '-o', 'report.html'], function ($page) {
    $page->go('#allowed');
    say('the two notes differ', count(array_unique($page->all('#source .note'))) === 2);
});

$summary = explode("\n", trim(vld(['run', '--view=summary', 'main.php'])[1]));
say('the summary of the same run', preg_replace('/ +/', ' ', trim(end($summary))));
?>
--EXPECT--
Summe: 3290
tiles: [["Lines 80.6% 25 of 31","Branches 58.8% 10 of 17","Functions 85.7% 6 of 7, apart from {main} and empty ones"],true]
files: ["lib/ 88.8% 71.4% 75.0% 6","cart.php 70.5% 50.0% 100% 5","main.php 100% \u2013 \u2013 1"]
fewest branches first: cart.php | lib/ | main.php
1 function never ran: ["unused lib/rules.php:21 1"]
file: Lines 88.8% 8 of 9 | Branches 71.4% 5 of 7 | Functions 75.0% 3 of 4
  ran: 3 | 4 | 5 | 6 | 11 | 13 | 18
  partly: 17
  missed: 22
  functions: ["{main} line 1 \u2013 \u2013 1","unit line 2 100% 100% 3","guarded line 9 100% \u2013 1","allowed line 16 100% 50.0% 1","unused line 21 0% \u2013 0"]
  second gap: 22 | unused
which operands: [["17: never taken: false of ucfirst()","17: never taken: false of $level < 3"],true]
d: JMPZ_EX | ran; never taken: false
d: JMPZ | ran; never taken: false
red or amber in unit: [[],true]
red or amber in guarded: [[],true]
total: Lines 83.3% 5 of 6 | Branches 66.6% 4 of 6
  ran: ["17 | 18 | 19","B0 ran | B1 ran | B2 ran | B3 ran | B5 ran | B6 ran | B8 ran"]
  partly: ["21 | 25",""]
  missed: ["22","B4 not run | B7 not run"]
  dead: ["23","cannot run"]
  different signs and colours: [4,4]
  edges missed: ["false","true"]
From a saved recording
the two notes differ: true
the summary of the same run: 25 of 31 80.6% 10 of 17 58.8% in all
