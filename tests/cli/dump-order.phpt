--TEST--
The output of vld dump does not depend on the number of workers
--FILE--
<?php
require __DIR__ . '/cli.inc';

tree('src', 60);
$expected = implode(array_map(fn ($file) => Vld\render_file($file, ['view' => 'classic']), glob('src/*/*.php')));
foreach ([[], ['-j1'], ['-j2'], ['-j5']] as $flags) {
    var_dump(vld(['dump', '--view=classic', ...$flags, 'src']) === [str_replace(getcwd(), '$PWD', $expected), '', 0]);
}

echo "Code that fills a socket, between outputs that do:\n";
$long = '<?php ' . str_repeat('echo "long";', 40000);
files(['long.php' => $long]);
echo substr_count(vld(['dump', '-j1', 'long.php', '-', 'long.php'], ['stdin' => $long])[0], 'ECHO "long"'), "\n";
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
Code that fills a socket, between outputs that do:
120000
