--TEST--
Report of a recording: ran, did not run and cannot run, with totals, calls and callers
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

reportRun('cart.php', 'vld.record=branches,calls');
browse(function ($page) {
    say('list', $page->text('#functions .name, #functions .value'));
    $page->click(row($page, 'functions', 'total'));
    say('totals', $page->text('#totals > :not(.bar)'));
    foreach (['ran', 'partly', 'missed', 'dead'] as $state) {
        say($state, [$page->text("#source .$state .index"), $page->text(".node.$state .title")]);
    }
    $looks = fn ($style) => count(array_unique(array_map(
        fn ($state) => $page->js("getComputedStyle(document.querySelector('#ops .$state .gutter'), '::before').$style"),
        ['ran', 'missed', 'dead'],
    )));
    say('different signs and colours', [$looks('content'), $looks('color')]);
    say('notes', array_values(preg_grep('/never/', $page->all('#ops .note'))));
    $untaken = $page->all('.edge.missed text');
    sort($untaken);
    say('edges never taken', $untaken);
    $page->press('d');
    say('d', $page->text('#source .selected .index, #detail b'));

    $page->click('#sorts .chip:nth-child(5)');
    $page->click('#functions-0');
    say('most called', $page->text('#signature, #callers > *'));
    $page->click('#callers button');
    say('its caller', $page->text('#signature, #source .selected .index'));
    $page->click('#sorts .chip:nth-child(6)');
    say('most that did not run', $page->text('#functions-0 .name'));
    $page->press('o');
    say('overview', $page->text('#overview h2'));
});
?>
--EXPECT--
Summe: 3290
list: {main} | 1 call | Shop\Cart::add | 2 calls | Shop\Cart::total | 1 call | Shop\label | 1 call
totals: 7 blocks ran | 2 did not run | 1 cannot run | 4 of 6 branches taken
ran: ["15 | 17 | 18 | 19","B0 ran | B1 ran | B2 ran | B3 ran | B5 ran | B6 ran | B8 ran"]
partly: ["21 | 25",""]
missed: ["22","B4 did not run | B7 did not run"]
dead: ["23","cannot run"]
different signs and colours: [3,3]
notes: ["never taken: true","never taken: false"]
edges never taken: ["false","return","skip loop","true"]
d: 22 | did not run
most called: public function Shop\Cart::add(int $price, int $count): void | 2 calls | 1 from {main} (cart.php:46) | 1 from {main} (cart.php:47)
its caller: {main} | 46
most that did not run: Shop\label
overview: Largest | Most complex | Most dead code | Most called | Most that did not run | Most branches never taken
