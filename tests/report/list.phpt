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
]);
explore(['report', 'cart.php', 'src', '-o', 'report.html'], function ($page) {
    $names = fn () => $page->text('#functions .name');
    $shown = fn () => $page->text('#facts > :first-child') . ' at ' . $page->js('location.hash');
    say('overview', preg_replace('/\d+ ops/', 'N ops', $page->text('#overview h1, #overview h2')));
    $page->click('.card:last-child a');
    say('most dead code', $shown());

    say('File', $names());
    foreach ([2 => 'Size', 'Complexity', 'Dead'] as $place => $order) {
        $page->click("#sorts .chip:nth-child($place)");
        $values = array_map('intval', preg_replace('/\D/', '', $page->all('#functions .value')));
        $falling = $values;
        rsort($falling);
        say($order, [$values === $falling, $values[0] > end($values)]);
    }
    say('first by dead code', $page->text('#functions-0 .name, #functions-0 .badge'));
    $page->click('#sorts .chip:first-child');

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
    say('with a path', $page->text('#paths :checked + span'));
    $page->go('#gone%');
    say('unknown', $page->text('#notice'));
});
?>
--EXPECT--
overview: 3 files, 10 functions, N ops | Largest | Most complex | Most dead code
most dead code: cart.php:15-26 at #cart.php:Shop%5CCart::total
File: {main} | Shop\Cart::add | Shop\Cart::total | Shop\label | {main} | subtotal | total | {main} | twin | twin
Size: [true,true]
Complexity: [true,true]
Dead: [true,true]
first by dead code: Shop\Cart::total | dead code
search TOTAL: ["Shop\\Cart::total | total | subtotal","3 of 10 functions"]
search cart add: ["Shop\\Cart::add","1 of 10 functions"]
search twins: ["{main} | twin | twin","3 of 10 functions"]
search no such: ["","0 of 10 functions"]
cleared: 10 functions
back: src/twins.php:3 at #src/twins.php:twin
link: cart.php:1-49 at #cart.php:%7Bmain%7D
link: cart.php:9-12 at #cart.php:Shop%5CCart::add
link: cart.php:15-26 at #cart.php:Shop%5CCart::total
link: cart.php:29-43 at #cart.php:Shop%5Clabel
link: src/50% & more #1.php:1-5 at #src/50%25%20%26%20more%20%231.php:%7Bmain%7D
link: src/50% & more #1.php:2 at #src/50%25%20%26%20more%20%231.php:subtotal
link: src/50% & more #1.php:4 at #src/50%25%20%26%20more%20%231.php:total
link: src/twins.php:1-7 at #src/twins.php:%7Bmain%7D
link: src/twins.php:3 at #src/twins.php:twin
link: src/twins.php:5 at #src/twins.php:twin~2
by name: src/50% & more #1.php:2 at #src/50%25%20%26%20more%20%231.php:subtotal
with a path: 2
unknown: This report has no function gone%.
