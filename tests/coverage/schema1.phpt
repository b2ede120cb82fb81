--TEST--
vld coverage: a recording in schema 1 opens whole in every view
--FILE--
<?php
require __DIR__ . '/coverage.inc';

$stored = ROOT . '/tests/fixtures/schema1/recording.jsonl';
copy($stored, 'one.jsonl');
copy($stored, 'two.jsonl');
show(['coverage', 'one.jsonl']);
echo strstr(coverage('one.jsonl', 'two.jsonl', '--view=listing'), 'What the run left out', true);

$old = records(file_get_contents($stored), 'body');
$new = array_column(records(coverage('one.jsonl', '--view=json'), 'body'), null, 'signature');
$kept = fn ($body) => [
    array_intersect_key($body, array_flip(['file', 'name', 'variables', 'paths', 'calls', 'tries', 'dead_runs', 'cover'])),
    array_map(fn ($op) => array_diff_key($op, ['ran' => 0, 'missed' => 0]), $body['ops']),
    array_map(fn ($block) => [$block['ran'], array_map(fn ($way) => array_diff_key($way, ['branch' => 0]), $block['successors'])], $body['blocks']),
    array_map(fn ($caller) => array_diff_key($caller, ['id' => 0]), $body['callers']),
];
foreach ($old as $body) {
    $now = $new[$body['signature']];
    $branches = ['covered' => $body['coverage']['taken'], 'total' => $body['coverage']['branches']];
    echo $body['name'], $kept($body) == $kept($now) && $branches === $now['coverage']['branches'] ? ": whole\n" : ": differs\n";
}
coverage('one.jsonl', '-o', 'upgraded.jsonl');
same('through JSON', coverage('one.jsonl', 'two.jsonl', '--view=listing'), coverage('upgraded.jsonl', 'two.jsonl', '--view=listing'));
foreach (['lcov' => '/^BRH:[1-9].*/m', 'cobertura' => '/branches-covered.*valid="\d+"/', 'clover' => '/files=.*conditionals="\d+"/'] as $view => $total) {
    preg_match($total, coverage('one.jsonl', "--view=$view"), $match);
    echo "$view: $match[0]\n";
}
?>
--EXPECT--
$ vld coverage one.jsonl
What the run left out:
/srv/shop/src/Cart.php:12: Shop\Cart::add: never taken: true
/srv/shop/src/Cart.php:13: Shop\Cart::add: not run
/srv/shop/src/Cart.php:15: Shop\Cart::add: never taken: not null
/srv/shop/src/Cart.php:20: Shop\Cart::shipping: never taken: case "FR", default (2 of 3 branches)
/srv/shop/src/Cart.php:22: Shop\Cart::shipping: not run
/srv/shop/src/Cart.php:23: Shop\Cart::shipping: never taken: true, false (2 of 2 branches)
/srv/shop/src/Cart.php:33-34: Shop\Cart::total: not run
/srv/shop/src/Cart.php:41-44: Shop\Cart::clear: never ran

     lines          branches
  10 of 15   66.6%   5 of 13  38.4%  /srv/shop/src/Cart.php
    4 of 4  100.0%    0 of 0      -  /srv/shop/use.php
  14 of 19   73.6%   5 of 13  38.4%  in all
/srv/shop/src/Cart.php: the source is missing

{main} declare(strict_types=1)    /srv/shop/src/Cart.php:1-46
  1 op, 1 block, complexity 1, 1 path, compiled
  2 calls, no line counts
    2 from {main} at /srv/shop/use.php:2

   46 |
    ran B0        0  RETURN 1

final class Shop\Cart    /srv/shop/src/Cart.php:5-45
  private array $items = []

public function Shop\Cart::add(string $sku, int $count = 1): void    /srv/shop/src/Cart.php:10-16
  17 ops, 5 blocks, complexity 3, 3 paths, compiled
  2 calls, 3 of 4 lines ran, 2 of 4 branches taken
    2 from {main} at /srv/shop/use.php:4

   10 |
    ran B0        0  $sku = RECV arg 1
    ran           1  $count = RECV_INIT arg 2, 1
   12 |
    ran           2  ~2 = IS_SMALLER (fused with JMPZ) $count, 1
    ran           3  JMPZ ~2, B2                                   ; never taken: true
   13 |
not run B1        4  @3 = NEW (1 arg) "InvalidArgumentException"
not run           5  SEND_VAL_EX "count must be positive", arg 1
not run           6  DO_FCALL
not run           7  THROW @3
   15 |
    ran B2        8  ~7 = FETCH_OBJ_IS $this, "items"
    ran           9  ~8 = FETCH_DIM_IS ~7, $sku
    ran          10  ~9 = COALESCE ~8, B4                          ; never taken: not null
    ran B3       11  ~9 = QM_ASSIGN 0
    ran B4       12  ~10 = ADD ~9, $count
    ran          13  @5 = FETCH_OBJ_W (dim write) $this, "items"
    ran          14  ASSIGN_DIM @5, $sku
    ran          15  OP_DATA ~10
   16 |
    ran          16  RETURN null

public function Shop\Cart::shipping(string $country): int    /srv/shop/src/Cart.php:18-25
  22 ops, 8 blocks, complexity 4, 4 paths, compiled
  2 calls, 3 of 4 lines ran, 1 of 5 branches taken
    2 from {main} at /srv/shop/use.php:5

   18 |
    ran B0        0  $country = RECV arg 1
   20 |
    ran           1  MATCH $country, ["DE" => B1, "AT" => B1, "FR" => B2], default B3  ; never taken: case "FR"; never taken: default
   21 |
    ran B1        2  ~2 = QM_ASSIGN 0
    ran           3  JMP B7
   22 |
not run B2        4  ~2 = QM_ASSIGN 5
not run           5  JMP B7
   23 |
not run B3        6  INIT_NS_FCALL_BY_NAME (1 arg) "Shop\\count"
not run           7  CHECK_FUNC_ARG arg 1
not run           8  @3 = FETCH_OBJ_FUNC_ARG (by reference) $this, "items"
not run           9  SEND_FUNC_ARG @3, arg 1
not run          10  @4 = DO_FCALL_BY_NAME
not run          11  ~5 = IS_SMALLER (fused with JMPZ) 3, @4
not run          12  JMPZ ~5, B5
not run B4       13  ~6 = QM_ASSIGN 20
not run          14  JMP B6
not run B5       15  ~6 = QM_ASSIGN 10
not run B6       16  ~2 = QM_ASSIGN ~6
not run          17  JMP B7
    ran B7       18  VERIFY_RETURN_TYPE ~2
    ran          19  RETURN ~2
   25 |
        filler   20  VERIFY_RETURN_TYPE
        filler   21  RETURN null

public function Shop\Cart::total(callable $price): int    /srv/shop/src/Cart.php:27-39
  21 ops, 7 blocks, complexity 4, 6 paths, compiled
  2 calls, 4 of 6 lines ran, 2 of 4 branches taken
    2 from {main} at /srv/shop/use.php:5
  try 0: ops 6-11, catch at B3

   27 |
    ran B0        0  $price = RECV arg 1
   29 |
    ran           1  ASSIGN $sum, 0
   30 |
    ran           2  ~6 = FETCH_OBJ_R $this, "items"
    ran           3  @7 = FE_RESET_R ~6, B6
    ran B1        4  ~8 = FE_FETCH_R @7, $count, B6
    ran B2        5  ASSIGN $sku, ~8
   32 |
    ran           6  INIT_DYNAMIC_CALL (1 arg) $price              ; start of try 0
    ran           7  SEND_VAR_EX $sku, arg 1
    ran           8  @10 = DO_FCALL
    ran           9  ~11 = MUL $count, @10
    ran          10  ASSIGN_OP (+=) $sum, ~11
    ran          11  JMP B5
   33 |
not run B3       12  $e = CATCH (last) "RuntimeException"          ; catch of try 0
   34 |
not run B4       13  JMP B1
   30 |
    ran B5       14  JMP B1
    ran B6       15  FE_FREE @7
   37 |
    ran          16  VERIFY_RETURN_TYPE $sum
    ran          17  RETURN $sum
   38 |
        dead     18  ECHO "old total"                              ; after the return on line 37
   39 |
        filler   19  VERIFY_RETURN_TYPE
        filler   20  RETURN null

public function Shop\Cart::clear(): void    /srv/shop/src/Cart.php:41-44
  3 ops, 1 block, complexity 1, 1 path, compiled
  0 calls, 0 of 1 line ran

   43 |
not run B0        0  ASSIGN_OBJ $this, "items"
not run           1  OP_DATA []
   44 |
      -           2  RETURN null

/srv/shop/use.php: the source is missing

{main}    /srv/shop/use.php:1-6
  18 ops, 1 block, complexity 1, 1 path, compiled
  2 calls, 4 of 4 lines ran
    2 from PHP itself

    2 |
    ran B0        0  INCLUDE_OR_EVAL (require) "/srv/shop/src/Cart.php"
    3 |
    ran           1  @2 = NEW (0 args) "Shop\Cart"
    ran           2  DO_FCALL
    ran           3  ASSIGN $cart, @2
    4 |
    ran           4  INIT_METHOD_CALL (1 arg) $cart, "add"
    ran           5  SEND_VAL_EX "a", arg 1
    ran           6  DO_FCALL
    5 |
    ran           7  INIT_METHOD_CALL (1 arg) $cart, "shipping"
    ran           8  SEND_VAL_EX "DE", arg 1
    ran           9  @6 = DO_FCALL
    ran          10  ECHO @6
    ran          11  INIT_METHOD_CALL (1 arg) $cart, "total"
    ran          12  ~7 = DECLARE_LAMBDA_FUNCTION function 0
    ran          13  SEND_VAL_EX ~7, arg 1
    ran          14  @8 = DO_FCALL
    ran          15  ECHO @8
    ran          16  ECHO "\n"
    6 |
    ran          17  RETURN 1

function {closure}()    /srv/shop/use.php:5
  2 ops, 1 block, complexity 1, 1 path, compiled, declared in {main}
  2 calls, 1 of 1 line ran
    2 from Shop\Cart::total at /srv/shop/src/Cart.php:32

    5 |
    ran B0        0  RETURN 2
        filler    1  RETURN null

  calls          body
      2   16.6%  {main}    /srv/shop/src/Cart.php:1
      2   16.6%  Shop\Cart::add    /srv/shop/src/Cart.php:10
      2   16.6%  Shop\Cart::shipping    /srv/shop/src/Cart.php:18
      2   16.6%  Shop\Cart::total    /srv/shop/src/Cart.php:27
      2   16.6%  {main}    /srv/shop/use.php:1
      2   16.6%  {closure}    /srv/shop/use.php:5
     12  100.0%  in all

{main}: whole
{closure}: whole
{main}: whole
Shop\Cart::add: whole
Shop\Cart::shipping: whole
Shop\Cart::total: whole
Shop\Cart::clear: whole
through JSON: same
lcov: BRH:5
cobertura: branches-covered="5" branches-valid="13"
clover: files="2" complexity="14" methods="5" coveredmethods="4" conditionals="13" coveredconditionals="5"
