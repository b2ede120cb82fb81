--TEST--
vld diff sees attributes, signatures, hidden characters and assertions, and not the places of anonymous things
--FILE--
<?php
require __DIR__ . '/cli.inc';

// Each is compared with itself, once with the first text in place of % and once with the second.
$cases = [
    ['% function f() {}', '', '#[A]'],
    ['function f(% $a, $b) {}', '', '#[\SensitiveParameter]'],
    ['function f(%) {}', '#[A] $a, $b', '$a, #[A] $b'],
    ['% class C {}', '', '#[\AllowDynamicProperties]'],
    ['class C { % function f() {} }', '#[A]', '#[B]'],
    ['class C { % public $a; }', '#[A(1)]', '#[A(1.0)]'],
    ['class C { % const A = 1; }', '#[A(x: 1)]', '#[A(y: 1)]'],
    ['$f = % fn () => 1;', '#[A([X])]', '#[A([Y])]'],
    ['$f = function (%$a, $b = "{}") {};', 'int ', 'string &'],
    ['function f() { $f = function (%$a) { fn () => "{}"; }; }', '', '&'],
    ['assert($x % 0);', '>', '<'],
    ['new class { function f() { return __CLASS__ . "%"; } };', 'abc', 'abd'],
    ...PHP_VERSION_ID < 80100 ? [] : [
        ['enum E { % case A; }', '', '#[A]'],
        ['enum E: int { case A = %; }', '1', '2'],
    ],
    ...PHP_VERSION_ID < 80400 ? [] : [
        ['class C { public $a { % get => 1; } }', '', '#[A]'],
        ['class C { public $a { % get => 1; } }', '', 'final'],
        ['class C { % public $a; }', '', 'final'],
    ],
    ...PHP_VERSION_ID < 80500 ? [] : [['% const A = 1;', '#[A(1)]', '#[A(2)]']],
];
$php = ['php' => ['-n', '-dzend.assertions=-1']];
foreach ($cases as $number => [$code, $first, $second]) {
    files(["a/$number.php" => '<?php ' . strtr($code, ['%' => $first])]);
    files(["b/$number.php" => '<?php ' . strtr($code, ['%' => $second])]);
}
[$diff, $errors] = vld(['diff', 'a', 'b'], $php);
foreach ($cases as $number => $case) {
    str_contains($diff, "+++ b/$number.php\n") || print("not seen: " . implode(' | ', $case) . "\n$errors");
}

$changes = '/^[-+] /';
show(['diff', '-r', 'function f($a) {}', '-r', '#[A(1, b: [2])] function f(#[B] $a) {}'], [], $changes);
show(['diff', '-r', '#[A, B] class C {}', '-r', '/** Doc */ #[A] #[\B()] class C {}']);
show(['diff', '-r', 'class C { const A = "a"; }', '-r', 'class C { const A = "a\u{200B}"; }'], [], $changes);
show(['diff', '-d', 'zend.assertions=-1', '-r', 'assert($x > 0);', '-r', 'assert($x < 0);']);

$code = 'namespace N; new class { const A = [__CLASS__ => [__CLASS__]], B = __CLASS__ . X;'
    . ' function f() { return fn () => fn () => __CLASS__ . "1"; } };';
files(['a.php' => "<?php $code", 'b.php' => "<?php\n\n$code"]);
show(['diff', 'a.php', 'b.php']);
?>
--EXPECT--
$ vld diff -r function f($a) {} -r #[A(1, b: [2])] function f(#[B] $a) {}
-    1  function f($a)
+    1  #[A(1, b: [2])] function f(#[B] $a)
[1]
$ vld diff -r #[A, B] class C {} -r /** Doc */ #[A] #[\B()] class C {}
$ vld diff -r class C { const A = "a"; } -r class C { const A = "a\u{200B}"; }
-    1      public const A = "a"
+    1      public const A = "a\u{200B}"
[1]
$ vld diff -d zend.assertions=-1 -r assert($x > 0); -r assert($x < 0);
$ vld diff a.php b.php
