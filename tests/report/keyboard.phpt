--TEST--
Report: everything by keyboard, and light and dark
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

explore(['report', 'cart.php', '-o', 'report.html'], function ($page) {
    $focus = fn () => $page->js('((node) => node.id || node.role || node.tagName)(document.activeElement)');
    $current = fn () => $page->text('#functions [aria-selected=true] .name');
    say('starts at the most complex', $current());
    $page->resize(1700, 800);
    $page->js('document.getElementById("toggle-list").focus()');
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
    $page->press('/', 'c', 'a', 'r', 't', ':', ':', 'ArrowDown');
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
    say('s', $page->text('#order :checked'));

    echo "Each target of a jump table, a catch and a dead box\n";
    $page->go('#label');
    foreach ([[], ['ArrowRight', 'ArrowRight'], ['ArrowLeft']] as $keys) {
        $page->press('2', 'Home', 'ArrowDown', ...$keys);
        $aimed = $page->text('.cursor .aimed');
        $page->press('Enter');
        say($aimed, $page->text('#ops .selected .block'));
    }
    // A search of the graph by its keys alone, from each box that it has reached.
    $reached = [0];
    for ($next = 0; $next < count($reached); $next++) {
        $page->click(".node[data-block='$reached[$next]']");
        $page->press('ArrowDown');
        foreach (['ArrowLeft', 'ArrowRight'] as $key) {
            do {
                $reached = array_unique([...$reached, $at = (int) $page->all('.node.selected', 'dataset.block')[0]]);
                $page->press($key);
            } while ($page->all('.node.selected', 'dataset.block') !== ["$at"]);
        }
        $reached = array_values($reached);
    }
    say('boxes reached', count($reached) === count($page->all('.node')) && count($reached) > 10);
    $page->press('o');
    $page->js('document.querySelector(".ranking a").focus()');
    $page->press('Enter', 'ArrowDown');
    say('the arrows after Enter on a link', [$focus(), $page->text('#source .selected .index')]);

    $visible = fn () => implode(' ', array_filter(
        ['sidebar', 'overview', 'source', 'graph', 'keys'],
        fn ($id) => $page->js("document.getElementById('$id').checkVisibility()"),
    ));
    foreach (['l', 'g', '?', 'Escape', 'g', 'o', 'l', 'l', 'l'] as $key) {
        $page->press($key);
        say($key, $visible());
    }

    $background = fn () => $page->js('getComputedStyle(document.documentElement).backgroundColor');
    foreach (['light', 'dark'] as $scheme) {
        $page->prefer($scheme);
        $page->js('localStorage.clear()');
        $page->open('report.html');
        $first = $background();
        $page->press('t');
        $second = $background();
        $page->open('report.html');
        say("prefers $scheme, then t, then a reload", [$first, $second, $background()]);
    }
});
?>
--EXPECT--
starts at the most complex: Shop\label
Tab: home search A theme show-keys order functions source-tab ops-tab graph-tab previous-path path next-path source separator ops separator zoom-out zoom-in zoom-fit graph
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
p p: #cart.php:Shop%5CCart::total&path=2&line=23
P: #cart.php:Shop%5CCart::total&path=1&line=23
Escape: ["lines [] ops [] nodes []","#cart.php:Shop%5CCart::total"]
s: Largest
Each target of a jump table, a catch and a dead box
B5: B5
B6: B6
B7: B7
boxes reached: true
the arrows after Enter on a link: ["source","16"]
l: source graph
g: source
?: source keys
Escape: source
g: source graph
o: overview
l: sidebar overview
l: overview
l: sidebar overview
prefers light, then t, then a reload: ["rgb(255, 255, 255)","rgb(21, 24, 30)","rgb(21, 24, 30)"]
prefers dark, then t, then a reload: ["rgb(21, 24, 30)","rgb(255, 255, 255)","rgb(255, 255, 255)"]
