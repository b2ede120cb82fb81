--TEST--
-o writes a private file, and never through a symlink or over an input
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => '<?php echo "a";', 'script' => '<?php echo "s";', 'old.txt' => 'old', 'other.txt' => 'other']);
chmod('old.txt', 0644);
symlink('other.txt', 'link.txt');
link('a.php', 'hard.txt');

foreach (['new.txt', 'old.txt', 'hard.txt'] as $file) {
    show(['dump', 'a.php', '-o', $file]);
    clearstatcache();
    printf("%o %d\n", fileperms($file) & 0777, substr_count(file_get_contents($file), 'ECHO "a"'));
}
show(['dump', 'a.php', '-o', 'link.txt']);
show(['dump', 'script', '-o', './script']);
show(['dump', '.', '-o', 'new.php']);
show(['dump', 'a.php', '-o', 'no/such.txt']);
show(['dump', 'a.php', '-o', '.']);
show(['dump', 'a.php', '-o', '/dev/null']);
show(['dump', 'missing.php', '-o', 'other.txt']);
echo implode("\n", array_map('file_get_contents', ['a.php', 'script', 'other.txt'])), "\n";

echo "An empty result replaces an old one:\n";
show(['dead', 'a.php', '-o', 'old.txt']);
var_dump(file_get_contents('old.txt'));
echo implode(' ', scandir('.')), "\n";
?>
--EXPECT--
$ vld dump a.php -o new.txt
600 1
$ vld dump a.php -o old.txt
600 1
$ vld dump a.php -o hard.txt
600 1
$ vld dump a.php -o link.txt
! vld: will not write through the symlink link.txt
! Give -o the name of the file itself.
[2]
$ vld dump script -o ./script
! vld: will not write to ./script: it is an input, or is named like one
[2]
$ vld dump . -o new.php
! vld: will not write to new.php: it is an input, or is named like one
[2]
$ vld dump a.php -o no/such.txt
! vld: cannot write no/such.txt: there is no folder no
[2]
$ vld dump a.php -o .
! vld: cannot write .: -o takes a file, not a folder
[2]
$ vld dump a.php -o /dev/null
$ vld dump missing.php -o other.txt
! vld: missing.php: No such file or directory
[2]
<?php echo "a";
<?php echo "s";
other
An empty result replaces an old one:
$ vld dead a.php -o old.txt
string(0) ""
. .. a.php hard.txt link.txt new.txt old.txt other.txt script
