--TEST--
The listing: source, blocks, tries, dead code and covering paths
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$code = <<<'PHP'
<?php
function pick(int $n, &$log = ['a' => 1.0], string ...$rest): ?string
{
    try {
        if ($n > 1 && $log) {
            return 'many';
            echo 'never';
        }
    } catch (TypeError $e) {
        $log = null;
    } finally {
        $n++;
    }
    return match ($n) { 1, 2 => 'few', 3 => null };
}

interface Shape extends Countable {}

final class Box extends Base implements Shape
{
    use Sized;

    private const SIDES = [4, 'lid' => true];
    protected static ?int $made = 0;
}
PHP;
echo Vld\render_code($code, ['exclude' => '{main}']);
?>
--EXPECT--
function pick(int $n, &$log = [/* 1 */ "a" => 1.0], string ...$rest): ?string    code:2-15
  27 ops, 16 blocks, complexity 8, 13 paths, compiled
  try 0: ops 3-10, catch at B6, finally at B10 in ops 15-16

    2 | function pick(int $n, &$log = ['a' => 1.0], string ...$rest): ?string
        B0        0  $n = RECV arg 1
                  1  $log = RECV_INIT arg 2, [/* 1 */ "a" => 1.0]
                  2  $rest = RECV_VARIADIC arg 3
    5 |         if ($n > 1 && $log) {
                  3  ~5 = IS_SMALLER 1, $n                         ; start of try 0
                  4  ~5 = JMPZ_EX ~5, B2
        B1        5  ~5 = BOOL $log
        B2        6  JMPZ ~5, B5
    6 |             return 'many';
        B3        7  ~4 = FAST_CALL B10
        B4        8  RETURN "many"
    7 |             echo 'never';
        dead      9  ECHO "never"                                  ; after the return on line 6
        B5       10  JMP B8
    9 |     } catch (TypeError $e) {
        B6       11  $e = CATCH (last) "TypeError"                 ; catch of try 0
   10 |         $log = null;
        B7       12  ASSIGN $log, null
   11 |     } finally {
        B8       13  ~4 = FAST_CALL B10
        B9       14  JMP B11
   12 |         $n++;
        B10      15  PRE_INC $n                                    ; finally of try 0
                 16  FAST_RET ~4
   14 |     return match ($n) { 1, 2 => 'few', 3 => null };
        B11      17  MATCH $n, [1 => B13, 2 => B13, 3 => B14], default B12
        B12      18  MATCH_ERROR $n
        B13      19  ~9 = QM_ASSIGN "few"
                 20  JMP B15
        B14      21  ~9 = QM_ASSIGN null
                 22  JMP B15
        B15      23  VERIFY_RETURN_TYPE ~9
                 24  RETURN ~9
   15 | }
        filler   25  VERIFY_RETURN_TYPE
        filler   26  RETURN null

  4 paths cover every branch:
    1.  line 5 true, 5 true, 6 return
    2.  line 5 false, 14 case 1 or 2, 14 return
    3.  line 5 false, 14 case 3, 14 return
    4.  line 5 try throws, 9 caught, 14 case 3, 14 return

interface Shape extends Countable    code:17

final class Box extends Base implements Shape uses Sized    code:19-25
  private const SIDES = [/* 2 */ 0 => 4, "lid" => true]
  protected static ?int $made = 0
