--TEST--
Report: the page shows exactly what the records hold, and each edge joins its two boxes
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$cases = implode(array_map(fn ($n) => "case $n: f(); break;", range(1, 30)));
files(['numbers.php' => <<<'PHP'
    <?php
    function numbers($a) { return $a ? "B12 ~3 @4 B007 ~0 @99999999999999999999 \t-1" : f($a) . g(-1); }
    function endless() { for (;;) { if (f()) continue; } }
    function guarded($a) { try { while ($a) { return f(); } } catch (A | B) { g(); } finally { h(); } }
    PHP . "\nfunction wide(\$a) { switch (\$a) { $cases } g(); }"]);
const TEXT_ALONE = 'textContent.replace(/ (filler|catch|finally)$/, "")';
$files = ['cart.php', 'numbers.php'];
explore(['report', ...$files, '-o', 'report.html'], function ($page) use ($files) {
    // Only rows near the view exist.
    $page->resize(1700, 4000);
    foreach ($files as $file) {
        foreach (array_filter(Vld\inspect_file($file), fn ($record) => isset($record['ops'])) as $body) {
            $page->go("#$file:" . rawurlencode($body['name']));
            $starts = array_map(fn ($number) => "B$number", array_flip(array_column($body['blocks'], 'first_op')));
            $edges = [];
            foreach (count($starts) > 1 ? $body['blocks'] : [] as $number => $block) {
                foreach ($block['successors'] as $edge) {
                    $target = isset($edge['block']) ? "B{$edge['block']}" : 'exit';
                    $edges[] = "B$number $target " . ($edge['label'] ?? '');
                }
            }
            $drawn = $page->js('[...document.querySelectorAll(".edge:not(.exception)")].map((edge) => {
                const path = edge.querySelector("path");
                const boxAt = (length) => {
                    const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
                    const distance = (box) => Math.hypot(
                        Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
                    const [near] = [...document.querySelectorAll("#graph rect")]
                        .map((rect) => [rect, distance(rect.getBoundingClientRect())])
                        .filter(([, gap]) => gap < 12 * path.getScreenCTM().a)
                        .sort(([, one], [, other]) => one - other)[0] ?? [];
                    return near?.parentNode.querySelector("text").textContent.replace("to ", "");
                };
                return `${boxAt(0)} ${boxAt(path.getTotalLength())} ${edge.textContent}`;
            }).filter((edge) => edge !== "entry B0 ")');
            sort($edges);
            sort($drawn);
            say("$file {$body['name']}", [
                'ops' => $page->all('#ops .cell > .text', TEXT_ALONE) === array_column($body['ops'], 'text'),
                'blocks' => array_filter($page->all('#ops .block')) === $starts,
                'dead' => $page->all('#ops .row', 'matches(".dead, .filler")') === array_column($body['ops'], 'dead'),
                'edges' => $drawn === $edges ?: [$drawn, $edges],
                'source' => implode("\n", $page->all('#source .cell > .text')) === file_get_contents($file),
            ]);
        }
    }
    $page->resize(1700, 800);
    $page->js('document.querySelector("#graph .link").scrollIntoView({ block: "center", inline: "center" })');
    $target = substr($page->all('#graph .link')[0], strlen('to '));
    $page->click('#graph .link');
    say('a stub leads to its block', $page->js('((node) => {
        const { left, top } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(left + 9, top + 9)) && node.querySelector(".title").textContent;
    })(document.querySelector("#graph .node.selected"))') === $target);
});
?>
--EXPECT--
cart.php {main}: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
cart.php Shop\label: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
cart.php Shop\Cart::add: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
cart.php Shop\Cart::total: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
numbers.php {main}: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
numbers.php numbers: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
numbers.php endless: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
numbers.php guarded: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
numbers.php wide: {"ops":true,"blocks":true,"dead":true,"edges":true,"source":true}
a stub leads to its block: true
