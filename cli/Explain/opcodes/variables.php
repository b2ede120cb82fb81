<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'ASSIGN' => [
        'number' => 22,
        'summary' => 'Stores a value in a variable',
        'text' => 'If the variable is a reference, the value goes to all that share it. The old value is released,'
            . ' which can run a destructor. An array or string is shared, and only copied when one holder changes it.',
        'operands' => ['op1' => 'The variable', 'op2' => 'The value', 'result' => 'The value, if the code uses it'],
        'example' => '$a = $b;',
    ],
    'ASSIGN_OP' => [
        'number' => 26,
        'summary' => 'Changes a variable with an operator such as +=',
        'text' => 'It reads the variable, applies the operator and stores the outcome, in one op. `.=` can thus grow a'
            . ' string where it is.',
        'operands' => [
            'op1' => 'The variable',
            'op2' => 'The right operand',
            'extra' => 'The operator',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$a += $b;',
    ],
    'ASSIGN_REF' => [
        'number' => 30,
        'summary' => 'Makes a variable a reference to another',
        'text' => 'This is `=&`. The right side becomes a reference if it is none yet, and the left side drops what it'
            . ' held and shares that reference.',
        'operands' => [
            'op1' => 'The variable that is bound',
            'op2' => 'The variable, or the result of a call, to which it is bound',
            'result' => 'The value, if the code uses it',
        ],
        'example' => '$a = &$b;',
    ],
    'QM_ASSIGN' => [
        'number' => 31,
        'summary' => 'Copies a value into a temporary',
        'text' => 'The name comes from the question mark of `? :`. Each arm of that, of `??` and of `match` ends in'
            . ' this op with the same result, so that later ops find the value in one place.',
        'operands' => ['op1' => 'The value', 'result' => 'The temporary'],
        'example' => '$d = $a ? $b : $c;',
    ],
    'PRE_INC' => [
        'number' => 34,
        'summary' => 'Adds one to a variable, and gives the new value',
        'text' => 'The greatest int becomes a float, and null becomes 1. The compiler also uses it for `$i++` where'
            . ' the value is not needed.',
        'operands' => ['op1' => 'The variable', 'result' => 'The new value, if the code uses it'],
        'example' => '$b = ++$a;',
    ],
    'PRE_DEC' => [
        'number' => 35,
        'summary' => 'Takes one from a variable, and gives the new value',
        'text' => 'The least int becomes a float, and null stays null. The compiler also uses it for `$i--` where the'
            . ' value is not needed.',
        'operands' => ['op1' => 'The variable', 'result' => 'The new value, if the code uses it'],
        'example' => '$b = --$a;',
    ],
    'POST_INC' => [
        'number' => 36,
        'summary' => 'Adds one to a variable, and gives the old value',
        'text' => 'It copies the value before it changes the variable as PRE_INC does. It appears only where the code'
            . ' uses that value.',
        'operands' => ['op1' => 'The variable', 'result' => 'The old value'],
        'example' => '$b = $a++;',
    ],
    'POST_DEC' => [
        'number' => 37,
        'summary' => 'Takes one from a variable, and gives the old value',
        'text' => 'It copies the value before it changes the variable as PRE_DEC does. It appears only where the code'
            . ' uses that value.',
        'operands' => ['op1' => 'The variable', 'result' => 'The old value'],
        'example' => '$b = $a--;',
    ],
    'FETCH_R' => [
        'number' => 80,
        'summary' => 'Reads a variable by its name',
        'text' => 'An ordinary variable has a slot in the frame and needs no fetch. This op is for `$$name` and for'
            . ' superglobals, and warns if there is no such variable.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => 'The value',
        ],
        'example' => 'echo $$name;',
    ],
    'FETCH_W' => [
        'number' => 83,
        'summary' => 'Finds a variable by its name, to write to it',
        'text' => 'The variable is created, as null, if it does not exist. The result points at it, and a later op'
            . ' writes through that.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => "The variable's place",
        ],
        'example' => '$$name = 1;',
    ],
    'FETCH_RW' => [
        'number' => 86,
        'summary' => 'Finds a variable by its name, to read and then write it',
        'text' => 'It is like FETCH_W, but a missing variable gives a warning before it is created.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => "The variable's place",
        ],
        'example' => '$$name += 1;',
    ],
    'FETCH_IS' => [
        'number' => 89,
        'summary' => 'Reads a variable by its name, without a warning',
        'text' => 'It serves `??`, and `isset()` and `empty()` of something inside the variable. A missing variable'
            . ' gives null.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => 'The value, or null',
        ],
        'example' => 'echo $_GET[\'page\'] ?? 1;',
    ],
    'FETCH_FUNC_ARG' => [
        'number' => 92,
        'summary' => 'Fetches a variable by its name, as an argument',
        'text' => 'The compiler did not know whether the callee takes this argument by reference. The op acts as'
            . ' FETCH_W if CHECK_FUNC_ARG found that it does, and as FETCH_R otherwise.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => "The value, or the variable's place",
        ],
        'example' => 'f($$name);',
    ],
    'FETCH_UNSET' => [
        'number' => 95,
        'summary' => 'Finds a variable by its name, to unset something in it',
        'text' => "It gives the variable's place as FETCH_W does, but does not create a missing one.",
        'operands' => [
            'op1' => 'The name',
            'extra' => '`local` or `global`: the table that is searched',
            'result' => "The variable's place",
        ],
        'example' => 'unset($_GET[\'page\']);',
    ],
    'FETCH_GLOBALS' => [
        'number' => 200,
        'summary' => 'Gives a copy of the global variables',
        'text' => 'It serves `$GLOBALS` where that is read as a whole. `$GLOBALS[\'a\']` does not need it, and is a'
            . ' fetch by name.',
        'operands' => ['result' => 'An array of the variables, by name'],
        'example' => '$all = $GLOBALS;',
        'since' => '8.1',
    ],
    'UNSET_CV' => [
        'number' => 153,
        'summary' => 'Unsets a variable',
        'text' => 'CV means compiled variable: one whose name stands in the source, and which has a slot in the frame.'
            . ' The slot becomes undefined and its value is released.',
        'operands' => ['op1' => 'The variable'],
        'example' => 'unset($a);',
    ],
    'UNSET_VAR' => [
        'number' => 74,
        'summary' => 'Unsets a variable by its name',
        'text' => 'It removes the name from the table of variables. Nothing happens if it is not there.',
        'operands' => ['op1' => 'The name', 'extra' => '`local` or `global`: the table that is searched'],
        'example' => 'unset($$name);',
    ],
    'ISSET_ISEMPTY_CV' => [
        'number' => 154,
        'summary' => 'Tests a variable with isset() or empty()',
        'text' => '`isset` is true if the variable exists and is not null. `empty` is true if it is missing or counts'
            . ' as false. Neither gives a warning.',
        'operands' => ['op1' => 'The variable', 'extra' => '`isset` or `empty`', 'result' => 'A bool'],
        'example' => '$b = isset($a);',
    ],
    'ISSET_ISEMPTY_VAR' => [
        'number' => 114,
        'summary' => 'Tests a variable by its name with isset() or empty()',
        'text' => 'It makes the same test as ISSET_ISEMPTY_CV, for `$$name` or a superglobal.',
        'operands' => [
            'op1' => 'The name',
            'extra' => '`isset` or `empty`, and `local` or `global`',
            'result' => 'A bool',
        ],
        'example' => '$b = isset($$name);',
    ],
    'CHECK_VAR' => [
        'number' => 49,
        'summary' => 'Warns if a variable is undefined',
        'text' => 'It stands where a variable is read but its value is not needed, as when the optimizer has removed'
            . ' the op that read it. Only the warning has to stay.',
        'operands' => ['op1' => 'The variable'],
        'example' => 'function f() { (bool) $a; }',
        'needsOpcache' => true,
    ],
    'BIND_GLOBAL' => [
        'number' => 168,
        'summary' => 'Binds a local variable to the global one of its name',
        'text' => 'This is the `global` statement. The global variable is created if it is missing, and the local one'
            . ' becomes a reference to it.',
        'operands' => ['op1' => 'The local variable', 'op2' => 'The name'],
        'example' => 'function f() { global $a; }',
    ],
    'BIND_STATIC' => [
        'number' => 183,
        'summary' => 'Binds a variable to a value that the function keeps',
        'text' => 'A `static` variable becomes a reference to its stored value. A closure starts with one of these ops'
            . ' for each variable that it captured.',
        'operands' => [
            'op1' => 'The variable',
            'op2' => 'From PHP 8.3 on, a first value that had to be computed',
            'extra' => 'Whether it is bound by reference, and a first value that is constant',
        ],
        'example' => 'function f() { static $calls = 0; }',
    ],
    'BIND_INIT_STATIC_OR_JMP' => [
        'number' => 203,
        'summary' => 'Skips the initializer of a static variable that has run before',
        'text' => 'If the variable has its value, this op binds it and jumps. Otherwise the ops that follow compute'
            . ' the value, and BIND_STATIC stores it.',
        'operands' => ['op1' => 'The variable', 'op2' => 'Where to go if it has its value'],
        'example' => 'function f() { static $start = time(); }',
        'since' => '8.3',
    ],
    'MAKE_REF' => [
        'number' => 140,
        'summary' => "Turns a variable's place into a reference",
        'text' => 'A fetch for writing gives a bare pointer, which would dangle if the array around it grew. This op'
            . ' makes a real reference of it where other code runs before it is used.',
        'operands' => ['op1' => 'The variable, or its place', 'result' => 'The reference'],
        'example' => '$a[0] = &$b[1];',
    ],
    'SEPARATE' => [
        'number' => 156,
        'summary' => 'Unwraps a reference that a call returned and nothing else holds',
        'text' => 'It comes before a write into the result of a call. A reference with a single holder is turned back'
            . ' into a plain value, and anything else is left as it is.',
        'operands' => ['op1' => 'The result of the call', 'result' => 'The same temporary'],
        'example' => 'f()[0] = 1;',
    ],
    'COPY_TMP' => [
        'number' => 167,
        'summary' => 'Copies a temporary without using it up',
        'text' => 'Most ops use up a temporary when they read it. `??=` needs its key or object twice, to test and'
            . ' then to assign, so it copies them first.',
        'operands' => ['op1' => 'The temporary', 'result' => 'The copy'],
        'example' => '$a[f()] ??= 1;',
    ],
    'FREE' => [
        'number' => 70,
        'summary' => 'Releases a temporary that nothing will read',
        'text' => 'It follows an expression whose value is not used, and ends a `switch` or `match` on a computed'
            . ' subject. Releasing the last holder of an object runs its destructor.',
        'operands' => ['op1' => 'The temporary'],
        'example' => '$a + $b;',
    ],
    'FETCH_CONSTANT' => [
        'number' => 99,
        'summary' => 'Reads a global or namespaced constant',
        'text' => 'An unqualified name in a namespace is looked for there first, and then globally. The op remembers'
            . ' the constant that it found, and throws an Error if there is none. A built-in constant whose name is'
            . ' certain needs no op.',
        'operands' => [
            'op2' => 'The name',
            'extra' => '`or global`, if the name can fall back',
            'result' => 'The value',
        ],
        'example' => 'echo LIMIT;',
    ],
    'DECLARE_CONST' => [
        'number' => 143,
        'summary' => 'Declares a constant',
        'text' => 'This is `const` outside a class. A value that refers to other constants is worked out now. If the'
            . ' name is taken, there is a warning and the old value stays.',
        'operands' => ['op1' => 'The name', 'op2' => 'The value'],
        'example' => 'const LIMIT = 10;',
    ],
    'DECLARE_ATTRIBUTED_CONST' => [
        'number' => 210,
        'summary' => 'Declares a constant that has attributes',
        'text' => 'It does what DECLARE_CONST does, and then attaches the attributes.',
        'operands' => ['op1' => 'The name', 'op2' => 'The value', 'data' => 'The attributes'],
        'example' => '#[Deprecated] const LIMIT = 10;',
        'since' => '8.5',
    ],
];
