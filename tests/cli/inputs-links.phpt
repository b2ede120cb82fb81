--TEST--
Folders that link to one another give each real file once, under its own name
--FILE--
<?php
require __DIR__ . '/cli.inc';

$names = range('a', 'h');
foreach ($names as $name) {
    files(["all/$name/z.php" => "<?php\nreturn;\necho 1;", "all/$name/vendor/.keep" => '']);
    foreach (array_diff($names, [$name]) as $other) {
        symlink("../../$other", "all/$name/vendor/$other");
    }
}
symlink('z.php', 'all/a/alias.php');
files(['all/b/tool' => "<?php\nreturn;\necho 1;"]);
symlink('tool', 'all/b/tool.php');
symlink('tool', 'all/b/tool2.php');
symlink('nowhere', 'all/b/dangling');

$files = fn (...$paths) => print implode(' ', array_map(
    fn ($line) => strstr($line, ':', true),
    explode("\n", trim(vld(['dead', ...$paths])[0])),
)) . "\n";
$files('all');
$files(...array_map(fn ($name) => "all/$name", $names));
echo substr_count(vld(['dead', 'all/c'])[0], "\n"), "\n";
?>
--EXPECT--
all/a/z.php all/b/tool.php all/b/z.php all/c/z.php all/d/z.php all/e/z.php all/f/z.php all/g/z.php all/h/z.php
all/a/z.php all/b/tool.php all/b/z.php all/c/z.php all/d/z.php all/e/z.php all/f/z.php all/g/z.php all/h/z.php
9
