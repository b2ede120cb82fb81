--TEST--
vld diff shows a small edit as a small diff, and ignores what only moved
--FILE--
<?php
require __DIR__ . '/cli.inc';

$code = <<<'PHP'
<?php
class Cart
{
    const RATES = ['low' => 1.0, 'high' => [2, null]];

    function total($items)
    {
        $sum = 0;
        foreach ($items as [$price, $count]) {
            $sum += $count ? $price * $count : 0;
        }
        return $sum + 1;
    }
}
function helpers()
{
    $place = __FILE__ . __DIR__;
    $first = fn () => 1;
    $object = new class { function name() { return __CLASS__; } };
}
function other() {}
if ($a) { function conditional() {} }
PHP;

function edit($from, $to, ...$flags)
{
    files(['old/a.php' => $GLOBALS['code'], 'new/b.php' => str_replace($from, $to, $GLOBALS['code'])]);
    [$out, $err, $status] = vld(['diff', 'old/a.php', 'new/b.php', ...$flags]);
    echo $out, $err, "[$status]\n";
}

edit(['function other() {}', '<?php', ";\n"], ['', "<?php\nfunction other() {}", "; // Moved\r\n\r\n"]);
edit('$sum = 0;', '$sum = 0; if ($items > 1) { echo -$sum; }', '-U1');
edit('$sum + 1', '$sum + 2');
edit('1.0', '1', '-U0');
edit('$first =', '$zeroth = fn () => 0; $first =', '--only=helpers', '-U0');
edit('other()', 'other(int $a)', '--exclude=other');
edit('<?php', '<?php declare(strict_types=1);', '-U0');
edit('$sum = 0', '$sum =');
?>
--EXPECTF--
[0]
--- old/a.php
+++ new/b.php
@@ Cart::total @@
     8      ASSIGN $sum, 0
+    8      ~1 = IS_SMALLER (fused with JMPZ) 1, $items
+    8      JMPZ ~1, L1
+    8      ~2 = MUL $sum, -1
+    8      ECHO ~2
+    9    L1:
     9      %c3 = FE_RESET_R $items, L2
[1]
--- old/a.php
+++ new/b.php
@@ Cart::total @@
     9      JMP L1
     9    L2:
     9      FE_FREE %c1
-   12      ~2 = ADD $sum, 1
+   12      ~2 = ADD $sum, 2
    12      RETURN ~2
    13      RETURN null
[1]
--- old/a.php
+++ new/b.php
@@ Cart @@
-    2      public const RATES = ["low" => 1.0, "high" => [2, null]]
+    2      public const RATES = ["low" => 1, "high" => [2, null]]
[1]
--- old/a.php
+++ new/b.php
@@ helpers @@
+   18      ~1 = DECLARE_LAMBDA_FUNCTION
+   18      ASSIGN $zeroth, ~1
@@ {closure} in helpers @@
+   18  function {closure}()
+   18      RETURN 0
+   18      RETURN null
[1]
[0]
--- old/a.php
+++ new/b.php
@@ {main} @@
-    1  {main}
+    1  {main} declare(strict_types=1)
[1]
vld: new/b.php:8: syntax error, unexpected token ";"
[2]
