--TEST--
Workers take the settings that decide opcodes, and no others
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'tags.php' => '<? echo "code";',
    'assert.php' => '<?php assert($a); echo "after";',
    'prepend.php' => '<?php file_put_contents(__DIR__ . "/starts", ".", FILE_APPEND);',
    'big.php' => '<?php ' . str_repeat('f($a, 1);', 50000) . 'echo "end";',
    'php.ini' => "short_open_tag=0\nzend.assertions=-1\nauto_prepend_file=prepend.php\nmemory_limit=4M\nvld.only=nothing",
]);
$ini = ['php' => ['-n', '-c', 'php.ini']];

showEchoes(['dump', 'tags.php']);
showEchoes(['dump', 'tags.php', 'big.php'], $ini);
echo 'starts that read php.ini: ', filesize('starts'), "\n";

echo "Assertions are compiled in, unless -d says otherwise:\n";
foreach (['dump', 'graph'] as $name) {
    var_dump(str_contains(vld([$name, 'assert.php'], $ini)[0], 'ASSERT_CHECK'));
    var_dump(str_contains(vld([$name, '-d', 'zend.assertions=-1', 'assert.php'])[0], 'ASSERT_CHECK'));
}
echo vld(['diff', '-r', 'assert($x > 0);', '-r', 'assert($x < 0);'], $ini)[2], "\n";

showEchoes(['dump', '-d', 'short_open_tag=1', 'tags.php'], $ini);
unlink('starts');
showEchoes(['dump', '-dauto_prepend_file=prepend.php', '--define=display_errors', 'tags.php']);
var_dump(file_exists('starts'));
show(['dump', '-d', 'vld.execute=0', 'tags.php']);
show(['dump', '-d', '=1', 'tags.php']);
foreach (['precision=a(b', 'extension=missing'] as $definition) {
    [, $errors, $status] = vld(['dump', '-d', $definition, 'tags.php']);
    echo strtok($errors, "\n"), " [$status]\n";
}
?>
--EXPECT--
$ vld dump tags.php
ECHO "code"
$ vld dump tags.php big.php
ECHO "<? echo \"code\";"
ECHO "end"
starts that read php.ini: 1
Assertions are compiled in, unless -d says otherwise:
bool(true)
bool(false)
bool(true)
bool(false)
1
$ vld dump -d short_open_tag=1 tags.php
ECHO "code"
$ vld dump -dauto_prepend_file=prepend.php --define=display_errors tags.php
ECHO "code"
bool(false)
$ vld dump -d vld.execute=0 tags.php
! vld: -d vld.execute=0 would have no effect: use the command's own options
! Try 'vld dump --help'.
[2]
$ vld dump -d =1 tags.php
! vld: -d takes NAME=VALUE, not '=1'
! Try 'vld dump --help'.
[2]
vld: PHP cannot follow -d precision=a(b [2]
vld: PHP cannot follow -d extension=missing [2]
