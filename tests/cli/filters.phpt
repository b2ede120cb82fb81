--TEST--
Filters take paths as people write them, and one that leaves nothing never passes in silence
--FILE--
<?php
require __DIR__ . '/cli.inc';

$dead = fn ($name) => "<?php function $name() { return; echo 1; }";
files(['src/a.php' => $dead('a'), 'copy/a.php' => $dead('a'), 'lib, too/src/b.php' => $dead('b'), 'clean.php' => '<?php ']);
symlink('lib, too', 'vendor');

foreach (['vendor', 'vendor/', 'vendor/*', './vendor/*.php'] as $pattern) {
    show(['dead', 'src', 'vendor', "--exclude=$pattern"]);
}
show(['dead', 'src', 'vendor', '--only=./src']);
show(['graph', 'src', 'vendor', '--only=b'], [], '/label="b/');
show(['dead', 'clean.php', '--only={main}']);
show(['diff', 'src', 'copy', '--only=a']);

foreach ([['dead', 'src'], ['diff', 'src', 'copy'], ['diff', 'src/a.php', 'clean.php']] as $command) {
    foreach (['--only=typo', '--exclude=*'] as $filter) {
        [, $err, $status] = vld([...$command, $filter]);
        echo "$command[0]: [$status] ", strtok($err, "\n"), "\n";
    }
}
show(['run', '--only=typo', '-o', 'out.txt', 'src/a.php']);
?>
--EXPECT--
$ vld dead src vendor --exclude=vendor
src/a.php:1: after the return on line 1
[1]
$ vld dead src vendor --exclude=vendor/
src/a.php:1: after the return on line 1
[1]
$ vld dead src vendor --exclude=vendor/*
src/a.php:1: after the return on line 1
[1]
$ vld dead src vendor --exclude=./vendor/*.php
src/a.php:1: after the return on line 1
[1]
$ vld dead src vendor --only=./src
src/a.php:1: after the return on line 1
[1]
$ vld graph src vendor --only=b
  label="b\l$PWD/lib, too/src/b.php:1, compiled\l";
$ vld dead clean.php --only={main}
$ vld diff src copy --only=a
dead: [2] vld: nothing is left by --only=typo
dead: [2] vld: nothing is left by --exclude=*
diff: [2] vld: nothing is left by --only=typo
diff: [2] vld: nothing is left by --exclude=*
diff: [2] vld: nothing is left by --only=typo
diff: [2] vld: nothing is left by --exclude=*
$ vld run --only=typo -o out.txt src/a.php
! vld: nothing was recorded: the filters leave none of the code that was loaded
