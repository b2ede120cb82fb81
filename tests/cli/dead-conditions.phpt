--TEST--
vld dead passes over the conditions that are constant only here, and over no others
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['dead.php' => <<<'PHP'
    <?php
    function a() { if (false) require __DIR__ . '/old.php'; }
    function b($x) { if (false) { echo $x << 1; } }
    function c() { if (false) { echo 'gone'; } } // was: $flags << 2
    function d() { if (1 << 2 === 5) { f(); } }
    function e($x) { if (false && $x << 40) { f(); } }
    function f() { echo 4294967296; while (0) { f(); } }
    function g() { if (__DIR__ . f(function () { if (0) { f(); } })) { return; } }
    PHP, 'live.php' => <<<'PHP'
    <?php
    function a() { if (1 << 32 === 0) { f(); } }
    function b() { if (2 ** 31 === 2147483648.0) { f(); } elseif (65536 * 65536 === 1.0) { f(); } }
    function c() { while (0xFFFFFFFF === -1) { f(); } }
    function d() { do { f(); } while (4_294_967_296 !== 0); f(); }
    function e() { for (; __file__ === '/x';) { f(); } }
    function f() { return '4294967296' + 0 === 0.0 ? f() : g(); }
    function g() { 1 << 32 === 0 or exit; f(); }
    function h() { switch (true) { case __DIR__ === '/x': f(); } }
    function i() { if (__DIR__ !== '/x') { return; } f(); }
    #[Attribute(1 << 40 ? 1 : 2)]
    class A { const B = 1 << 40 ? 1 : 2; function f() { return fn () => self::B === 1 ? f() : g(); } }
    PHP]);
show(['dead', '.']);
?>
--EXPECT--
$ vld dead .
./dead.php:2: the condition on line 2 is always false
./dead.php:3: the condition on line 3 is always false
./dead.php:4: the condition on line 4 is always false
./dead.php:5: the condition on line 5 is always false
./dead.php:6: the condition on line 6 is always false
./dead.php:7: the condition on line 7 is always false
./dead.php:8: the condition on line 8 is always false
[1]
