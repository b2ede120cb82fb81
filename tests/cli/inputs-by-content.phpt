--TEST--
--suffixes='*' takes every file that holds a PHP tag
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'site/favicon.ico' => "\0\0\1\0<?php echo 'icon';",
    'site/late' => str_repeat(' ', 65535) . "<?php echo 'across two reads';",
    'site/notes.txt' => 'no tag',
    'site/photo.jpg' => "\xff\xd8<?\x01\x02)",
    'site/short.css' => "<? echo 'short';",
    'plain/readme' => 'no tag',
]);
show(['dump', '--suffixes=*', 'site', '-o', 'site/zz.txt']);
preg_match_all('/^\{main\} +\S+\/(\S+):/m', file_get_contents('site/zz.txt'), $names);
echo implode(' ', $names[1]), "\n";
show(['dump', '--suffixes=*', 'plain']);

files(['plain/broken.php' => '<?php )']);
show(['dump', '--suffixes=*', 'plain']);
?>
--EXPECT--
$ vld dump --suffixes=* site -o site/zz.txt
! vld: left out 1 file that holds <? but is not named like PHP, and does not compile
favicon.ico late short.css
$ vld dump --suffixes=* plain
! vld: no file in plain holds a PHP tag
! Name the files themselves, or give their suffixes with --suffixes.
[2]
$ vld dump --suffixes=* plain
! vld: plain/broken.php:1: Unmatched ')'
[2]
