--TEST--
vld graph draws through Graphviz
--SKIPIF--
<?php
exec('command -v dot') || die('skip needs Graphviz');
?>
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => '<?php function pick($a) { return $a ? "<yes>" : "no"; } function other() {}']);

foreach (['g.svg', 'g.PNG', 'g.pdf', 'g.dot'] as $file) {
    show(['graph', 'a.php', '--only=pick', '-o', $file]);
    echo str_replace("\x89", '\x89', substr(file_get_contents($file), 0, 4)), "\n";
}
$svg = file_get_contents('g.svg');
echo json_encode([substr_count($svg, 'class="cluster"'), substr_count($svg, '&lt;yes&gt;')]), "\n";
var_dump(vld(['graph', 'a.php', '--only=pick', '--format=svg'])[0] === str_replace(getcwd(), '$PWD', $svg));

files(['tall.php' => '<?php ' . str_repeat('if ($a) { f(); }', 300)]);
show(['graph', 'tall.php', '-o', 'g.PNG']);
var_dump(getimagesize('g.PNG')[1] < 1000);
?>
--EXPECTF--
$ vld graph a.php --only=pick -o g.svg
<?xm
$ vld graph a.php --only=pick -o g.PNG
\x89PNG
$ vld graph a.php --only=pick -o g.pdf
%cPDF
$ vld graph a.php --only=pick -o g.dot
digr
[1,1]
bool(true)
$ vld graph tall.php -o g.PNG
! vld: the graph of tall.php is too large for a PNG: it would be shrunk to %d%c
! Write an .svg file, which has no limit on its size, or choose one function with --only=NAME.
[2]
bool(true)
