--TEST--
Members show the modifiers of their source on every PHP, so that no two PHPs differ in them
--FILE--
<?php
$cases = [
    80000 => [
        'class A { function __construct(public int $x, private $y) {} }' => ['public int $x', 'private $y'],
        'class A { protected static ?int $x; private const B = 1; }' => ['private const B', 'protected static ?int $x'],
    ],
    80100 => [
        'class A { final const B = 1; function __construct(private readonly int $x) {} }'
            => ['final public const B', 'private readonly int $x'],
        'enum A: string { case Hearts = "H"; }' => ['case Hearts' => 'H'],
        'enum A { case Hearts; }' => ['case Hearts' => null],
    ],
    80400 => [
        'abstract class A { final public $x; abstract protected $y { get; } protected(set) int $z; }'
            => ['final public $x', 'abstract protected $y', 'public protected(set) int $z'],
    ],
];
foreach ($cases as $version => $sources) {
    foreach (PHP_VERSION_ID >= $version ? $sources : [] as $code => $expected) {
        $members = array_merge(...array_column(Vld\inspect_code($code), 'members'));
        $shown = array_column($members, 'declaration');
        $shown = isset($expected[0]) ? $shown : [$shown[0] => $members[0]['value'] ?? null];
        $shown === $expected || print("$code: " . json_encode($shown) . "\n");
    }
}
echo "done\n";
?>
--EXPECT--
done
