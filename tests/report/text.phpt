--TEST--
Report: source text stays text, whatever its bytes and line ends, and nothing is fetched
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$markup = '</script><img src=x onerror="document.title=1"><!--{{data}}';
$branch = "<?php\nfunction f(\$a) {\n    if (\$a) {\n        echo 'here';\n    }\n}\n";
files([
    'src/<b>&amp;.php' => "<?php\nswitch (\$a) { case '$markup': case '\"];}': echo '$markup'; }\n",
    "src/bytes\xe9\e.php"
        => "<?php\nfunction caf\xe9() {} // \xe9 é \xed\xa0\x80 \xf0\x9f \u{1F600} \0\e[1m\u{202e}\u{85}\u{2028}.\n",
    'src/lf.php' => $branch,
    'src/cr.php' => strtr($branch, "\n", "\r"),
    'src/crlf.php' => str_replace("\n", "\r\n", $branch),
    'src/bom.php' => "\u{feff}$branch",
    'src/empty.php' => '',
    'src/<i>bad.php' => "<?php goto \xe9;",
]);
explore(['report', 'src', '-o', 'report.html'], function ($page) {
    $page->resize(1700, 800);
    say('failure', $page->text('.failures li'));
    say('places', $page->text('#functions .place'));
    $page->click(row($page, 'functions', '<b>'));
    say('source', $page->text('#source-1 .text'));
    say('op', $page->text(row($page, 'ops', 'ECHO') . ' .text'));
    say('labels', array_values(preg_grep('/case/', $page->all('.edge text'))));
    say('elements', $page->all('img, i, main script, #graph a'));

    $page->click(row($page, 'functions', 'caf'));
    say('bytes', $page->text('#source-1 .text'));
    say('marked', count($page->all('#source-1 .escape')));
    say('signature', $page->text('#signature'));
    $page->open('report.html', $page->js('location.hash'));
    say('by its link', $page->text('#crumbs, #facts > :first-child'));

    foreach (['lf', 'cr', 'crlf', 'bom'] as $name) {
        $page->go("#src/$name.php:f");
        $page->click(row($page, 'ops', 'ECHO'));
        say($name, $page->text('#source-0 .text, #source .selected .index, #source .selected .text'));
    }
    $page->click(row($page, 'functions', 'empty'));
    say('empty', $page->text('#ops .opcode'));

    say('requests', array_values(array_unique(array_map(fn ($url) => basename(strtok($url, '#')), $page->requests))));
    ob_start();
    say('policy stops', $page->js('new Promise((done) => {
        const stopped = [];
        addEventListener("securitypolicyviolation", (event) => {
            if (stopped.push(event.effectiveDirective) === 3) done(stopped.sort());
        });
        new Image().src = "cart.php";
        fetch("data:,").catch(() => {});
        try { document.body.innerHTML = "<b>"; } catch {}
    })'));
    echo preg_replace('/^PAGE LOGGED.*\n/m', '', ob_get_clean());
});
?>
--EXPECT--
vld: src/<i>bad.php:1: 'goto' to undefined label '\xE9'
failure: src/<i>bad.php:1: 'goto' to undefined label '\xE9'
places: src/<b>&amp;.php:1 | src/bom.php:1 | src/bom.php:2 | src/bytes\xE9\x1B.php:1 | src/bytes\xE9\x1B.php:2 | src/cr.php:1 | src/cr.php:2 | src/crlf.php:1 | src/crlf.php:2 | src/empty.php:1 | src/lf.php:1 | src/lf.php:2
source: switch ($a) { case '</script><img src=x onerror="document.title=1"><!--{{data}}': case '"];}': echo '</script><img src=x onerror="document.title=1"><!--{{data}}'; }
op: ECHO "</script><img src=x onerror=\"document.title=1\"><!--{{data}}"
labels: ["case \"</script><img src\u2026"]
elements: []
bytes: function caf\xE9() {} // \xE9 é \xED\xA0\x80 \xF0\x9F 😀 \x00\x1B[1m\u{202E}\u{85}\u{2028}.
marked: 12
signature: function caf\xE9()
by its link: src/bytes\xE9\x1B.php | line 2
lf: <?php | 4 |         echo 'here';
cr: <?php | 4 |         echo 'here';
crlf: <?php | 4 |         echo 'here';
bom: \u{FEFF}<?php | 4 |         echo 'here';
empty: RETURN
requests: ["report.html"]
policy stops: ["connect-src","img-src","require-trusted-types-for"]
