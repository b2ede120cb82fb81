--TEST--
An input that fails is reported with its cause, and the rest go on
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'src/1.php' => '<?php echo "first";',
    'src/2.php' => "<?php\n\necho (;",
    'src/3.php' => "<?php\nfunction f() {}\nbreak;",
    "src/4\e[2J\n\xff.php" => '<?php }',
    'src/6.php' => '<?php function f($a = 1, $b) {} echo "last";',
]);
symlink('nowhere', 'src/5.php');

showEchoes(['dump', '-j1', 'src', 'missing.php']);
showEchoes(['dump', 'src/1.php', 'src/2.php', '--exclude=src/2*']);
show(['dump', '--view=json', 'src/3.php']);
show(['dump', '-r', 'echo']);
?>
--EXPECTF--
$ vld dump -j1 src missing.php
ECHO "first"
ECHO "last"
! vld: src/2.php:3: %s
! vld: src/3.php:3: 'break' not in the 'loop' or 'switch' context
! vld: src/4\x1B[2J\x0A\xFF.php:1: Unmatched '}'
! vld: src/5.php: No such file or directory
! vld: missing.php: No such file or directory
[2]
$ vld dump src/1.php src/2.php --exclude=src/2*
ECHO "first"
$ vld dump --view=json src/3.php
{"schema":1,"type":"error","php":"8.%s","file":"src/3.php","line":3,"message":"'break' not in the 'loop' or 'switch' context"}
! vld: src/3.php:3: 'break' not in the 'loop' or 'switch' context
[2]
$ vld dump -r echo
! vld: Command line code:1: syntax error, unexpected end of file
[2]
