--TEST--
The classic view shows every operand, exact literals, and no control byte
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$file = scratch_file("two words\e.php", file_get_contents(FIXTURES . '/cases/literals.php') . <<<'PHP'
later(first: 1, second: 2);
class A extends B { function f() { self::$a = parent::$b; unset(static::$c); } }
PHP);
$dump = run_php(['vld.execute' => 0, 'vld.format' => 1, 'vld.col_sep' => '@'], [$file])->err;
echo basename(explode("\n", strstr($dump, 'filename:'))[0]), "\n";
preg_match_all('/@((ECHO|MATCH|SEND_VAL_EX|\w+STATIC_PROP\w*|CATCH)@.*)/', preg_replace('/([~$!])\d+/', '$1n', $dump), $rows);
echo implode("\n", $rows[1]), "\n";
$wrapped = run_php(['vld.execute' => 0, 'vld.verbosity' => 3], ['-r', '$a = $b . "x";'])->err;
echo preg_replace('/ {2,}/', '  ', strtok(strstr($wrapped, '<  8>'), "\n")), "\n";
?>
--EXPECT--
two words%1B.php
ECHO@@@@1.0@
ECHO@@@@0.30000000000000004@
ECHO@@@@1.0E+100@
ECHO@@@@-0.0@
ECHO@@@@3.141592653589793@
ECHO@@@@INF@
ECHO@@@@NAN@
ECHO@@@@-9223372036854775808@
ECHO@@@@'%00%FF%1B%5B31m%3C%2Fscript%3E%22'@
MATCH@@@@!n@,@[@4294967296:->12,@4294967297:->14,@-1:->16,@]@,->11@
ECHO@@@@~n@
FETCH_STATIC_PROP_R@@@~n@'count'@,@'Missing'@
ECHO@@@@~n@
CATCH@@last@!n@'Error'@
SEND_VAL_EX@@@@1@,@'first'@
SEND_VAL_EX@@@@2@,@'second'@
FETCH_STATIC_PROP_R@parent@@~n@'b'@
ASSIGN_STATIC_PROP@self@@@'a'@
UNSET_STATIC_PROP@static@@@'c'@
<  8> CONCAT  RES[  IS_TMP_VAR ~2 ]  OP1[  IS_CV !1 ], OP2[  IS_CONST (0) 'x' ]
