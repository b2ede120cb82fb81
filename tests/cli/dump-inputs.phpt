--TEST--
vld dump takes files, folders, stdin and code, each as if it were alone
--FILE--
<?php
require __DIR__ . '/cli.inc';

$echo = fn ($text) => "<?php function same() {} class Same {} echo '$text';";
files([
    'src/b.php' => $echo('b'),
    'src/a/z.inc' => $echo('a/z'),
    'src/a.PHP' => $echo('a'),
    'src/B.phtml' => $echo('B'),
    'src/notes.txt' => $echo('notes'),
    'src/.git/hook.php' => $echo('git'),
    'shared/c.php' => $echo('c'),
    'empty/readme' => '',
    'http:/x.php' => $echo('no URL'),
]);
symlink('../shared', 'src/link');
symlink('..', 'src/a/circle');

showEchoes(['dump', 'src']);
showEchoes(['dump', 'src/notes.txt', 'src/b.php', 'src/b.php', 'http://x.php']);
showEchoes(['dump', '--suffixes=txt,.inc', 'src/']);
showEchoes(['dump', 'empty']);
showEchoes(['dump', '-r', 'echo "code";', '-'], ['stdin' => $echo('stdin')]);
showEchoes(['dump', '-'], ['stdin' => "#!/usr/bin/env php\nhtml<?php echo 'php';"]);
showEchoes(['dump', '/dev/fd/0'], ['stdin' => $echo('descriptor')]);
?>
--EXPECT--
$ vld dump src
ECHO "B"
ECHO "a/z"
ECHO "a"
ECHO "b"
ECHO "c"
$ vld dump src/notes.txt src/b.php src/b.php http://x.php
ECHO "notes"
ECHO "b"
ECHO "b"
ECHO "no URL"
$ vld dump --suffixes=txt,.inc src/
ECHO "a/z"
ECHO "notes"
$ vld dump empty
! vld: no file in empty ends in .php, .phtml, .inc
! Name the files themselves, or give their suffixes with --suffixes.
[2]
$ vld dump -r echo "code"; -
ECHO "code"
ECHO "stdin"
$ vld dump -
ECHO "html"
ECHO "php"
$ vld dump /dev/fd/0
ECHO "descriptor"
