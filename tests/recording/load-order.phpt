--TEST--
What counts in a file does not depend on what was loaded before it, or on whether it is loaded at all
--FILE--
<?php
require __DIR__ . '/recording.inc';

scratch_file('first.php', '<?php const DEBUG = false; function known($a, &$b = null) {} class Base { const MODE = 1; }');
$file = scratch_file('second.php', <<<'PHP'
    <?php
    class Child extends Base {}
    function work($a, $list) {
        if (DEBUG) { echo 'debug'; }
        if (Base::MODE === 2) { echo 'other'; }
        known(
            $a,
            $list[
                'key'
            ],
        );
        return known(
            1,
            b: $a,
        );
    }
    PHP);
$described = fn ($records) => array_column($records, 'bodies', 'type')['source'];
$settings = ['vld.only' => 'second.php', 'vld.view' => 'counters'];

$after = $described(record('branches', 'require "first.php"; require "second.php";', $settings)->records);
$autoload = 'spl_autoload_register(fn () => require "first.php"); require "second.php";';
$before = $described(record('branches', $autoload, $settings)->records);
$never = $described(decode_json_lines(Vld\render_file($file, ['view' => 'counters'])));

echo $after === $before && $before === $never ? "the same\n" : json_encode([$after, $before, $never]);
echo count($never[1]['branches']), " branches\n";
?>
--EXPECT--
the same
4 branches
