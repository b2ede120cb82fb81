--TEST--
Dumps and graphs are private, and never go through a link
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$directory = scratch_directory();
$write = fn () => run_php(
    ['vld.output' => "$directory/dump", 'vld.save_paths' => 1, 'vld.save_dir' => $directory],
    ['-r', 'echo "ran\n";']
);
$precious = scratch_file('precious', 'precious');
$preparations = [
    'new' => fn () => null,
    'readable' => fn ($path) => touch($path),
    'symbolic link' => fn ($path) => symlink($precious, $path),
    'dangling link' => fn ($path) => symlink("$directory/absent", $path),
    'hard link' => fn ($path) => link($precious, $path),
    'named pipe' => fn ($path) => run(['mkfifo', $path]),
];
umask(0);
foreach (['dump', 'paths.dot'] as $name) {
    foreach ($preparations as $label => $prepare) {
        run(['rm', '-f', "$directory/dump", "$directory/paths.dot"]);
        $prepare("$directory/$name");
        $result = $write();
        clearstatcache();
        echo "$name, $label: ", without_scratch($result->err) ?: decoct(fileperms("$directory/$name")) . "\n";
        echo $result->out === "ran\n" && $result->status === 0 ? '' : "the script was disturbed\n";
    }
}
var_dump(file_get_contents($precious), file_exists("$directory/absent"));
?>
--EXPECTF--
dump, new: 100600
dump, readable: 100600
dump, symbolic link: vld: cannot write DIR/dump: it is a symbolic link
dump, dangling link: vld: cannot write DIR/dump: it is a symbolic link
dump, hard link: vld: cannot write DIR/dump: it has another hard link
dump, named pipe: vld: cannot write DIR/dump: %s
paths.dot, new: 100600
paths.dot, readable: 100600
paths.dot, symbolic link: vld: cannot write DIR/paths.dot: it is a symbolic link
paths.dot, dangling link: vld: cannot write DIR/paths.dot: it is a symbolic link
paths.dot, hard link: 100600
paths.dot, named pipe: 100600
string(8) "precious"
bool(false)
