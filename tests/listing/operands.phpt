--TEST--
The listing decodes each operand from the engine's flags
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$code = <<<'PHP'
class A extends B {
    function f($a, $b) {
        static $count = 3;
        $a **= (float) $b;
        $a[] = $b !== null;
        $this->p[1] = isset($a[1]) + empty($b);
        self::$s .= is_scalar($a) . $_GET;
        later($a, name: [&$b]);
        require_once $a;
        parent::__construct();
        return in_array($a, ['x', 'y'], true) ?: throw $b;
    }
}
PHP;
foreach (bodies_of(Vld\inspect_code($code, ['only' => 'A::f']))[0]['ops'] as $op) {
    // Versions differ in which temporaries they use, and in whether is_scalar() is a call.
    if (preg_match('/[(,]/', $op['text']) && !preg_match('/scalar|bool\|int|SEND_VAR \$a/', $op['text'])) {
        echo preg_replace('/[~@]\d+/', 'T', $op['text']), "\n";
    }
}
?>
--EXPECT--
BIND_STATIC (by reference) $count, initially 3
T = CAST (float) $b
ASSIGN_OP (**=) $a, T
T = TYPE_CHECK (not null) $b
ASSIGN_DIM $a, append
T = ISSET_ISEMPTY_DIM_OBJ (isset) $a, 1
T = ISSET_ISEMPTY_CV (empty) $b
T = ADD T, T
T = FETCH_OBJ_W (dim write) $this, "p"
ASSIGN_DIM T, 1
T = FETCH_R (global) "_GET"
T = CONCAT T, T
ASSIGN_STATIC_PROP_OP (.=) "s", self
INIT_FCALL_BY_NAME (1 arg) "later"
SEND_VAR_EX $a, arg 1
T = INIT_ARRAY (size 1, by reference, packed) $b
SEND_VAL_EX T, arg "name"
INCLUDE_OR_EVAL (require_once) $a
INIT_STATIC_METHOD_CALL (0 args) parent, constructor
T = IN_ARRAY (strict) $a, [/* 2 */ "x" => true, "y" => true]
T = JMP_SET T, B2
THROW (expression) $b
