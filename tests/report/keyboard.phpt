--TEST--
Report: everything by keyboard, and light and dark
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

explore(['report', 'cart.php', '-o', 'report.html'], function ($page) {
    $focus = fn () => $page->js('((node) => node.id || node.name || node.role)(document.activeElement)');
    $current = fn () => $page->text('#functions [aria-selected=true] .name');
    say('starts at the most complex', $current());
    $stops = [];
    while (count($stops) < 30 && end($stops) !== 'graph') {
        $page->press('Tab');
        $stops[] = $focus();
    }
    say('Tab', implode(' ', $stops));

    $page->press('k', 'k');
    say('k k', $current());
    $page->press('j');
    say('j', $current());
    $page->press('/', 'c', 'a', 'r', 't', ':', 'ArrowDown');
    say('search, down', [$current(), $focus()]);
    $page->press('ArrowDown', 'Enter');
    say('down, Enter', [$current(), $focus()]);

    $page->press('ArrowDown', 'ArrowDown');
    say('source', marked($page, 'selected'));
    $page->press('2', 'ArrowDown', 'ArrowDown');
    say('ops', marked($page, 'selected'));
    $page->press('Enter');
    say('follow the jump', marked($page, 'selected'));
    $page->press('3', 'ArrowUp');
    say('graph, up', $page->text('.node.selected .title'));
    $page->press('ArrowDown', 'ArrowLeft');
    $children = [$page->text('.node.selected .title')];
    $page->press('ArrowRight');
    $children[] = $page->text('.node.selected .title');
    sort($children);
    say('its children', $children);
    $page->press('d');
    say('d', $page->text('#detail b'));

    $page->press('p', 'p');
    say('p p', $page->js('location.hash'));
    $page->press('P');
    say('P', $page->js('location.hash'));
    $page->press('Escape');
    say('Escape', [marked($page, 'selected'), $page->js('location.hash')]);
    $page->press('s');
    say('s', $page->text('#sorts :checked + span'));

    $visible = fn () => implode(' ', array_filter(
        ['sidebar', 'overview', 'source', 'graph', 'keys'],
        fn ($id) => $page->js("document.getElementById('$id').checkVisibility()"),
    ));
    foreach (['l', 'g', '?', 'Escape', 'g', 'o'] as $key) {
        $page->press($key);
        say($key, $visible());
    }

    $background = fn () => $page->js('getComputedStyle(document.documentElement).backgroundColor');
    foreach (['light', 'dark'] as $scheme) {
        $page->prefer($scheme);
        $page->open('report.html');
        $first = $background();
        $page->press('t');
        say("prefers $scheme, then t", [$first, $background()]);
    }
});
?>
--EXPECT--
starts at the most complex: Shop\label
Tab: home theme show-keys search sort functions toggle-list toggle-graph path source separator ops separator zoom-out zoom-in zoom-fit graph
k k: Shop\Cart::add
j: Shop\Cart::total
search, down: ["Shop\\Cart::add","search"]
down, Enter: ["Shop\\Cart::total","source"]
source: lines [17] ops [ASSIGN] nodes [B0]
ops: lines [18] ops [FE_RESET_R] nodes [B0]
follow the jump: lines [18] ops [FE_FREE] nodes [B3]
graph, up: B0
its children: ["B1","B3"]
d: cannot run: after the return on line 22
p p: #cart.php:Shop%5CCart::total&path=2
P: #cart.php:Shop%5CCart::total&path=1
Escape: ["lines [] ops [] nodes []","#cart.php:Shop%5CCart::total"]
s: Size
l: source graph
g: source
?: source keys
Escape: source
g: source graph
o: sidebar overview
prefers light, then t: ["rgb(255, 255, 255)","rgb(21, 24, 30)"]
prefers dark, then t: ["rgb(21, 24, 30)","rgb(255, 255, 255)"]
