--TEST--
vld dump's options give what the extension gives
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => '<?php function f($a) { return $a ? 1 + $a : 2; } function g() { $b = 2; return $b * 3; } f(1);']);

foreach (
    [
        '' => ['view' => 'listing'],
        '--view=classic' => ['view' => 'classic'],
        '--view=classic --max-paths=1' => ['view' => 'classic', 'max_paths' => 1],
        '--view json' => ['view' => 'json'],
        '--only=f' => ['view' => 'listing', 'only' => 'f'],
        '--only=f --only=g' => ['view' => 'listing', 'only' => 'f,g'],
        '--exclude=f' => ['view' => 'listing', 'exclude' => 'f'],
        '--handlers' => ['view' => 'listing', 'handlers' => true],
        '--color=always' => ['view' => 'listing', 'color' => true],
    ] as $flags => $options
) {
    $expected = str_replace(getcwd(), '$PWD', Vld\render_file('a.php', $options));
    $outputs[$expected] = true;
    echo json_encode(vld(['dump', 'a.php', ...array_filter(explode(' ', $flags))]) === [$expected, '', 0]), " $flags\n";
}
echo count($outputs), " distinct outputs\n";
show(['dump', 'a.php', '--only=h']);
?>
--EXPECT--
true 
true --view=classic
true --view=classic --max-paths=1
true --view json
true --only=f
true --only=f --only=g
true --exclude=f
true --handlers
true --color=always
9 distinct outputs
$ vld dump a.php --only=h
! vld: nothing is left by --only=h
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
