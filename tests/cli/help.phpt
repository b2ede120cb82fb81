--TEST--
vld --help, --version and wrong command lines
--FILE--
<?php
require __DIR__ . '/cli.inc';

[$overview] = vld(['--help']);
$files = glob(ROOT . '/cli/Command/?*Command.php');
foreach (array_map(fn ($file) => strtolower(basename($file, 'Command.php')), $files) as $name) {
    [$help, , $status] = vld([$name, '--help']);
    $hasExample = fn ($text) => preg_match("/^Examples:.*^  vld $name /ms", $text) === 1;
    $checks = [
        $status === 0,
        str_contains($help, '-d, --define=NAME=VALUE'),
        $hasExample($overview),
        $hasExample($help),
        $help === vld(['help', $name])[0],
        max(array_map('strlen', explode("\n", $help))) <= 80,
    ];
    echo in_array(false, $checks, true) ? "$name " . json_encode($checks) . "\n" : '';
}
var_dump(count($files) >= 6);
var_dump(vld(['--version']) === ['vld ' . phpversion('vld') . ' (PHP ' . PHP_VERSION . ")\n", '', 0]);

files(['a.php' => '<?php']);
show([]);
show(['a.php']);
show(['dump']);
show(['dump', '--wiev=json', 'a.php']);
show(['dump', '--view', 'xml', 'a.php']);
show(['dump', '--handlers=1', 'a.php']);
show(['dump', '-j0', 'a.php']);
show(['dump', 'a.php', '-o']);
show(['dump', '--', '--help']);
?>
--EXPECTF--
bool(true)
bool(true)
$ vld 
! vld: no command given; the commands are dump, graph, report, diff, dead, run%S
! Try 'vld --help'.
[2]
$ vld a.php
! vld: 'a.php' is not a command; the commands are dump, graph, report, diff, dead, run%S
! To see its opcodes, run: vld dump a.php
! Try 'vld --help'.
[2]
$ vld dump
! vld: no input: give a file, a folder, - for stdin, or -r CODE
! Try 'vld dump --help'.
[2]
$ vld dump --wiev=json a.php
! vld: unknown option --wiev
! Try 'vld dump --help'.
[2]
$ vld dump --view xml a.php
! vld: --view must be one of listing, classic, json, not 'xml'
! Try 'vld dump --help'.
[2]
$ vld dump --handlers=1 a.php
! vld: --handlers takes no value
! Try 'vld dump --help'.
[2]
$ vld dump -j0 a.php
! vld: -j must be a number from 1 to 256, not '0'
! Try 'vld dump --help'.
[2]
$ vld dump a.php -o
! vld: -o needs a value: FILE
! Try 'vld dump --help'.
[2]
$ vld dump -- --help
! vld: --help: No such file or directory
[2]
