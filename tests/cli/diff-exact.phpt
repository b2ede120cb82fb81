--TEST--
vld diff sees differences that are only in targets, temporaries or order
--FILE--
<?php
require __DIR__ . '/cli.inc';

$pairs = [
    'end of an if' => ['if ($a) { echo 1; } echo 2; echo 3;', 'if ($a) { echo 1; echo 2; } echo 3;'],
    'target of a jump' => [
        'while ($a) { while ($b) { if ($c) break; if ($d) break 2; } echo 1; }',
        'while ($a) { while ($b) { if ($c) break 2; if ($d) break; } echo 1; }',
    ],
    'order of temporaries' => ['echo -$a < -$b;', 'echo -$a > -$b;'],
    'start of a try' => ['echo 1; try { echo 2; } catch (E) {}', 'try { echo 1; echo 2; } catch (E) {}'],
    'order of closures' => ['$a = fn () => 1; $b = fn () => 2;', '$a = fn () => 2; $b = fn () => 1;'],
    'string like a temporary' => ['echo $a . "\" ~1";', 'echo $a . "\" ~2";'],
    'string like a label' => ['switch ($a) { case " B1": case "x": }', 'switch ($a) { case " B2": case "x": }'],
    'static variable' => ['function f() { static $a = "\xfe"; }', 'function f() { static $a = "\xff"; }'],
    'property' => ['class A { public $a; }', 'class A { private $a; }'],
    'parent' => ['class A extends B {}', 'class A extends C {}'],
    'parameter type' => ['function f(int $a) {}', 'function f(float $a) {}'],
    'trait rule' => ['class A { use T, U { T::a insteadof U; } }', 'class A { use T, U { U::a insteadof T; } }'],
    'fallback' => ['namespace N; function f($a = X) {}', 'namespace N; function f($a = \N\X) {}'],
    'spelling only' => ['if ($a) echo array(1); else echo \'b\';', 'if ($a): echo [1]; else: echo "b"; endif;'],
];
foreach ($pairs as $title => [$before, $after]) {
    [$out, $err, $status] = vld(['diff', '-r', $before, '-r', $after]);
    echo "$title: $status", $out === '' ? ', silent' : '', "\n$err";
}
show(['diff', '-r', 'echo -$a < -$b;', '-r', 'echo -$a > -$b;']);
?>
--EXPECT--
end of an if: 1
target of a jump: 1
order of temporaries: 1
start of a try: 1
order of closures: 1
string like a temporary: 1
string like a label: 1
static variable: 1
property: 1
parent: 1
parameter type: 1
trait rule: 1
fallback: 1
spelling only: 0, silent
$ vld diff -r echo -$a < -$b; -r echo -$a > -$b;
--- Command line code
+++ Command line code
@@ {main} @@
     1  {main}
     1      ~1 = MUL $a, -1
     1      ~2 = MUL $b, -1
-    1      ~3 = IS_SMALLER ~1, ~2
+    1      ~3 = IS_SMALLER ~2, ~1
     1      ECHO ~3
     1      RETURN null
[1]
