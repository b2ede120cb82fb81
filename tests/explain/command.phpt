--TEST--
vld explain takes a name in any spelling, offers the nearest for a wrong one, and lists all without one
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

show(['explain', 'zend_Jmpz']);
show(['explain', 'call_trampoline']);
show(['explain', 'ADD', 'sub'], filter: '/PHP|>/');
show(['explain', 'FE_REST_R']);
show(['explain', 'ADD', "fetch_dim\e"]);
show(['explain', '77', '0'], filter: '/PHP 8/');
foreach (['foreach', '??', 'fetch_dim', 'else', 'retrun', '999', 'banana', '/('] as $word) {
    show(['explain', $word]);
}
show(['explain', '-d', 'zend.assertions=-1', 'ASSERT_CHECK'], filter: '/settings/');
show(['explain'], filter: '/^Calls|^  (ADD|EXIT|JMP_FRAMELESS) /');

// No PHP has both.
echo substr_count(vld(['explain', 'EXIT', 'JMP_FRAMELESS'])[0], 'which does not have the opcode'), "\n";
echo count(preg_grep('/^  [A-Z]/', explode("\n", vld(['explain'])[0]))), "\n";
?>
--EXPECTF--
$ vld explain zend_Jmpz
JMPZ    PHP 8.0 and later

  Jumps if a value is false. Z stands for zero: any value that counts as false.
  A comparison just before it is fused with it, and makes the jump itself
  without storing a bool.

  op1     The condition
  op2     Where to go if it is false

Example:
  if ($a) { echo 1; }

  > B0    0  JMPZ $a, B2
    B1    1  ECHO 1
    B2    2  RETURN null
$ vld explain call_trampoline
CALL_TRAMPOLINE    PHP 8.0 and later

  Turns a call of a missing method into __call(). The engine puts a function of
  this one op in the method's place. It packs the arguments into an array, and
  enters `__call()` or `__callStatic()` with that and the name.

  There is no example. The engine keeps this op for itself, outside every body.
$ vld explain ADD sub
ADD    PHP 8.0 and later
  > B0    0  ~%d = ADD $a, $b
SUB    PHP 8.0 and later
  > B0    0  ~%d = SUB $a, $b
$ vld explain FE_REST_R
! vld: there is no opcode 'FE_REST_R'
! The nearest: FE_RESET_R, FE_RESET_RW
! 'vld explain' lists them all.
[2]
$ vld explain ADD fetch_dim\033
! vld: there is no opcode 'fetch_dim\x1B'
! The nearest: FETCH_DIM_R, FETCH_DIM_W
! 'vld explain' lists them all.
[2]
$ vld explain 77 0
FE_RESET_R    PHP 8.0 and later
NOP    PHP 8.0 and later
$ vld explain foreach
! vld: there is no opcode 'foreach'
! These mention it: FE_RESET_RW, FE_FETCH_RW, FE_RESET_R, FE_FREE, NOP, FE_FETCH_R
! 'vld explain' lists them all.
[2]
$ vld explain ??
! vld: there is no opcode '??'
! These mention it: COALESCE, FETCH_DIM_IS, FETCH_OBJ_IS, FETCH_STATIC_PROP_IS, FETCH_IS, QM_ASSIGN
! 'vld explain' lists them all.
[2]
$ vld explain fetch_dim
! vld: there is no opcode 'fetch_dim'
! The nearest: FETCH_DIM_R, FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_IS, FETCH_DIM_UNSET, FETCH_DIM_FUNC_ARG
! 'vld explain' lists them all.
[2]
$ vld explain else
! vld: there is no opcode 'else'
! These mention it: JMP, SEPARATE
! 'vld explain' lists them all.
[2]
$ vld explain retrun
! vld: there is no opcode 'retrun'
! The nearest: RETURN
! 'vld explain' lists them all.
[2]
$ vld explain 999
! vld: there is no opcode '999'
! 'vld explain' lists them all.
[2]
$ vld explain banana
! vld: there is no opcode 'banana'
! 'vld explain' lists them all.
[2]
$ vld explain /(
! vld: there is no opcode '/('
! 'vld explain' lists them all.
[2]
$ vld explain -d zend.assertions=-1 ASSERT_CHECK
  With these settings, PHP compiles it without the opcode.
$ vld explain
  ADD                             Adds two numbers, or joins two arrays
  EXIT                            Ends the script (PHP 8.0 to 8.3)
Calls
  JMP_FRAMELESS                   Chooses between a frameless call and an ordinary one (PHP 8.4 and later)
1
214
