--TEST--
Report of a recording: each caller leads to its own code, and going back keeps the place
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$many = implode(array_map(fn ($n) => "function from$n() { for (\$i = 0; \$i < $n; \$i++) busy(); }\n", range(1, 120)));
files([
    'a/util.php' => '<?php target();',
    'b/util.php' => '<?php target();',
    'hidden.php' => '<?php target();',
    'many.php' => "<?php\n$many" . 'for ($n = 1; $n <= 120; $n++) "from$n"();',
    'main.php' => <<<'PHP'
        <?php
        function target() {}
        function busy() {}
        foreach (['a/util.php', 'b/util.php', 'hidden.php', 'many.php'] as $file) require $file;
        (function () { target(); (function ($inner = 0) { target(); })(); })(); (function ($next = 0) { target(); })();
        foreach (['target(); // one', 'target(); // two'] as $code) eval($code);
        PHP,
]);
explore(['run', '--exclude=*hidden.php', '-o', 'report.html', 'main.php'], function ($page) {
    $page->go('#target');
    $page->press('c');
    say('not linked', $page->text('#callers td > span'));
    $reached = [];
    foreach ($page->all('#callers a', 'hash') as $address) {
        $page->go($address);
        // Evaluated strings differ in their text, and the closures in their parameters.
        $file = $page->text('#crumbs');
        $parameters = strrchr($page->text('#signature'), '(');
        $text = str_contains($file, 'eval') ? $page->text('#source .selected .cell') : $parameters;
        $reached[] = rtrim("$file $text");
    }
    sort($reached);
    echo implode("\n", $reached), "\n";

    $page->go('#busy');
    say('tab', $page->text('#callers-tab'));
    say('first', array_slice(tableRows($page, '#callers'), 0, 2));
    $page->click('#callers .more');
    say('links', count($page->all('#callers a')));
    say('none is cut', $page->js('callers.scrollWidth <= callers.clientWidth'));
    $page->click('#callers th:last-child button');
    $page->click('#callers th:last-child button');
    say('fewest calls first', array_slice(tableRows($page, '#callers'), 0, 2));
    $page->click('#callers tr:nth-child(90) a');
    say('followed', $page->text('#signature b, #source .selected .index'));
    say('its own list starts at the top', $page->js('callers.scrollTop'));
    $page->back();
    $focused = fn () => $page->text('#callers :focus .name');
    say('back', [$focused(), $page->js('callers.scrollTop > 1000'), $page->inView('#callers :focus')]);
    $page->press('ArrowDown');
    say('down', $focused());
});
?>
--EXPECT--
not linked: {main} hidden.php:1
a/util.php
b/util.php
main.php ($inner = 0)
main.php ($next = 0)
main.php ()
main.php(6) : eval()'d code target(); // one
main.php(6) : eval()'d code target(); // two
tab: Callers 120
first: ["from120 many.php:121 120","from119 many.php:120 119"]
links: 120
none is cut: true
fewest calls first: ["from1 many.php:2 1","from2 many.php:3 2"]
followed: from90 | 91
its own list starts at the top: 0
back: ["from90",true,true]
down: from91
