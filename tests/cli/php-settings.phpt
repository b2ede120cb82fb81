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
var_dump(str_contains(vld(['dump', 'assert.php'])[0], 'ASSERT_CHECK'));
var_dump(str_contains(vld(['dump', 'assert.php'], $ini)[0], 'ASSERT_CHECK'));
?>
--EXPECT--
$ vld dump tags.php
ECHO "code"
$ vld dump tags.php big.php
ECHO "<? echo \"code\";"
ECHO "end"
starts that read php.ini: 1
bool(true)
bool(false)
