--TEST--
Types and the frame in the listing, and why a body has no types
--SKIPIF--
<?php PHP_VERSION_ID >= 80100 || die('skip needs PHP 8.1'); ?>
--FILE--
<?php
$code = <<<'PHP'
    <?php
    class Cart {}
    function two() { return 2; }
    function known(int $n) {
        for ($i = 0; $i < $n; $i++) {
            $cart = new Cart();
        }
        return two() + 1;
    }
    function tries() {
        try { f(); } finally { g(); }
    }
    function names($a) { return $$a; }
    function calls($a) { return compact('a'); }
    function evals($a) { eval($a); }
    PHP;
$listing = Vld\render_code($code, ['types' => true, 'exclude' => '{main}']);
preg_match_all('/^  (?:returns|no types).*|; \$(?:i|cart): .*/m', $listing, $found);
echo implode("\n", $found[0]), "\n";

require __DIR__ . '/../support/harness.inc';
eval(substr($code, strlen('<?php')));
echo json_encode([Vld\inspect_function('two', ['types' => true])[0]['returns'], known(2)]), "\n";
echo json_encode(Vld\inspect_function('calls', ['types' => true])[0]['no_types']), "\n";
echo strstr(run_php(['vld.frame' => 1], ['-r', 'foreach ($argv as $a) { $b = 1.5; }'])->err, '  frame:');
?>
--EXPECTF--
  returns int 2
  returns int 3
; $i: int 0
; $cart: Cart
; $i: int 1..max
  no types: the engine analyses no body with a try, and line 11 is in one
  no types: line 13 reaches a variable by its name
  no types: compact() on line 14 can reach any variable by its name
  no types: eval on line 15 can reach any variable by its name
[{"type":"int","min":2,"max":2},3]
{"cause":"call","line":14,"reason":"compact() on line 14 can reach any variable by its name"}
  frame: 3 variables, 2 temporaries, 0 cache slots; %d bytes of code, and 160 for each call

  live ranges:
    %c3 from op 1 until op 4, loop

  literals:
    0  1.5
    1  null

  %d path%A
