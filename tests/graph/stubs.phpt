--TEST--
Many long edges become stubs that name their targets, and Graphviz can lay out 2,000 ops of any shape
--SKIPIF--
<?php is_executable('/usr/bin/dot') or die('skip needs Graphviz');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$repeat = fn ($format, $count) => implode(array_map(fn ($n) => sprintf($format, $n), range(1, $count)));
$shapes = [
    'one long if' => 'if ($a) {' . $repeat('if ($a == %d) echo 1;', 100) . '}',
    'switch' => 'switch ($a) {' . $repeat('case %d: echo 1; break;', 500) . '}',
    'returns' => $repeat('if ($a == %d) return;', 650),
    'elseif' => 'if ($a) {}' . $repeat('elseif ($a == %d) { echo 1; }', 500),
    'continue' => 'for (;;) {' . $repeat('if ($a == %d) continue;', 650) . '}',
];
foreach ($shapes as $name => $code) {
    $edges = [];
    foreach (Vld\inspect_code($code)[0]['blocks'] as $from => $block) {
        foreach ($block['successors'] as ['block' => $to]) {
            $edges[] = "B$from " . ($to === null ? 'exit' : "B$to");
        }
    }

    // What a reader sees: the first word of a block, and the last of a stub.
    $graph = json_decode(run(['dot', '-Tjson0'], Vld\render_code($code, ['view' => 'dot']))->out, true);
    $names = preg_replace(['/^to /', '/ .*/s'], '', array_column($graph['objects'], 'label', '_gvid'));
    $visible = array_filter($graph['edges'], fn ($edge) => ($edge['style'] ?? '') !== 'invis');
    $drawn = array_diff(array_map(fn ($edge) => "{$names[$edge['tail']]} {$names[$edge['head']]}", $visible), ['entry B0']);
    sort($edges);
    sort($drawn);

    $stubs = preg_grep('/_.*_b\d+$/', array_column($graph['objects'], 'name'));
    echo "$name: ", $drawn === $edges ? 'every edge' : 'WRONG EDGES', $stubs ? ', with stubs' : '', "\n";
}
?>
--EXPECT--
one long if: every edge
switch: every edge, with stubs
returns: every edge, with stubs
elseif: every edge, with stubs
continue: every edge, with stubs
