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
    echo rawurlencode(substr(file_get_contents($file), 0, 5)), "\n";
}
$svg = file_get_contents('g.svg');
echo json_encode([substr_count($svg, 'class="cluster"'), substr_count($svg, '&lt;yes&gt;')]), "\n";
var_dump(vld(['graph', 'a.php', '--only=pick', '--format=svg'])[0] === str_replace(getcwd(), '$PWD', $svg));
?>
--EXPECT--
$ vld graph a.php --only=pick -o g.svg
%3C%3Fxml
$ vld graph a.php --only=pick -o g.PNG
%89PNG%0D
$ vld graph a.php --only=pick -o g.pdf
%25PDF-
$ vld graph a.php --only=pick -o g.dot
digra
[1,1]
bool(true)
