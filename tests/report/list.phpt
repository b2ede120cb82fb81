--TEST--
Report: overview, search, orders, links and history
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'src/twins.php' => "<?php\nif (\$a) {\n function twin() { echo 1; }\n} else {\n function twin() { echo 2; }\n}\n",
    'src/50% & more #1.php' => "<?php\nfunction subtotal() {}\n\nfunction total() {}\n",
    'src/bad.php' => '<?php break;',
]);
explore(['report', 'cart.php', 'src', '-o', 'report.html'], function ($page) {
    $names = fn () => $page->text('#functions .name');
    $shown = fn () => $page->text('#crumbs, #facts > :first-child') . ' at ' . $page->js('location.hash');
    $page->resize(1400, 1000);
    say('overview', preg_replace('/\d+ ops/', 'N ops', $page->text('.sizes, #overview h2')));
    $page->click('.contents .folder');
    say('a folder', [$page->text('#overview h1'), $page->text('.contents td:first-child')]);
    $page->click('.contents tr:last-child a');
    say('a file', [panes($page), $page->text('#members td:first-child')]);
    $page->click(row($page, 'source', 'echo 2'));
    $page->click('#detail a');
    say('a line of it', $shown());
    $page->press('o');
    $page->click('.ranking:last-child a');
    say('most dead code', $shown());

    say('By file', $names());
    foreach (range(1, 3) as $step) {
        $page->press('s');
        $values = array_map('intval', preg_replace('/\D/', '', $page->all('#functions .value')));
        $falling = $values;
        rsort($falling);
        say($page->text('#order :checked'), [$values === $falling, $values[0] > end($values)]);
    }
    say('first by dead code', $page->text('#functions-0 .name, #functions-0 .badge'));
    $page->press('s');

    foreach (['TOTAL', 'cart add', 'twins', 'no such'] as $words) {
        $page->click('#search');
        $page->type($words);
        say("search $words", [$names(), $page->text('#count')]);
        $page->press('Escape');
    }
    say('cleared', $page->text('#count'));

    $links = [];
    foreach ($page->all('#functions .entry', 'id') as $id) {
        $page->click("#$id");
        $links[$page->js('location.hash')] = $shown();
    }
    $page->back();
    say('back', $shown());
    foreach ($links as $link => $before) {
        $page->go($link);
        say($shown() === $before ? 'link' : 'WRONG', $before);
    }
    $page->go('#subtotal');
    say('by name', $shown());
    $page->open('report.html', '#cart.php:Shop%5CCart::total&path=2');
    say('with a path', $page->text('#path :checked'));
    $page->go('#total&path=99');
    say('with a wrong path', $page->text('#notice'));
    $page->go('#gone%');
    say('unknown', $page->text('#notice'));
});
?>
--EXPECT--
vld: src/bad.php:1: 'break' not in the 'loop' or 'switch' context
overview: 3 files, 10 functions, N ops | 1 file left out | Folders and files | Largest | Most complex | Most dead code
a folder: ["src/","50% & more #1.php | twins.php"]
a file: ["source members","{main} line 1 | twin line 3 | twin line 5"]
a line of it: src/twins.php | line 5 at #src/twins.php:twin~2&line=5
most dead code: cart.php | lines 15-26 at #cart.php:Shop%5CCart::total
By file: {main} | Shop\Cart::add | Shop\Cart::total | Shop\label | {main} | subtotal | total | {main} | twin | twin
Largest: [true,true]
Most complex: [true,true]
Most dead code: [true,true]
first by dead code: Shop\Cart::total | dead code
search TOTAL: ["total | Shop\\Cart::total | subtotal","3 of 10 functions"]
search cart add: ["Shop\\Cart::add","1 of 10 functions"]
search twins: ["twins.php | {main} | twin | twin","3 of 10 functions"]
search no such: ["","0 of 10 functions"]
cleared: 10 functions
back: src/twins.php | line 3 at #src/twins.php:twin
link: cart.php | lines 1-49 at #cart.php:%7Bmain%7D
link: cart.php | lines 9-12 at #cart.php:Shop%5CCart::add
link: cart.php | lines 15-26 at #cart.php:Shop%5CCart::total
link: cart.php | lines 29-43 at #cart.php:Shop%5Clabel
link: src/50% & more #1.php | lines 1-5 at #src/50%25%20%26%20more%20%231.php:%7Bmain%7D
link: src/50% & more #1.php | line 2 at #src/50%25%20%26%20more%20%231.php:subtotal
link: src/50% & more #1.php | line 4 at #src/50%25%20%26%20more%20%231.php:total
link: src/twins.php | lines 1-7 at #src/twins.php:%7Bmain%7D
link: src/twins.php | line 3 at #src/twins.php:twin
link: src/twins.php | line 5 at #src/twins.php:twin~2
by name: src/50% & more #1.php | line 2 at #src/50%25%20%26%20more%20%231.php:subtotal
with a path: Path 2 of 3
with a wrong path: There is no path 99: total has 1 path to test.
unknown: This report has no function or file gone%.
