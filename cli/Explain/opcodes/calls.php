<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'INIT_FCALL' => [
        'number' => 61,
        'summary' => 'Prepares a call of a function that the compiler knows',
        'text' => 'A call has three steps: an INIT op pushes a frame, SEND ops fill in the arguments, and a DO op runs'
            . ' it. Here the function is built in or already declared, so the size of its frame is known too.',
        'operands' => ['op2' => 'The name in lower case', 'extra' => 'The number of arguments'],
        'example' => 'usleep($a);',
    ],
    'INIT_FCALL_BY_NAME' => [
        'number' => 59,
        'summary' => 'Prepares a call of a function that was not known yet',
        'text' => 'The function is looked up the first time that the op runs, and remembered. If there is none, it'
            . ' throws an Error.',
        'operands' => ['op2' => 'The name', 'extra' => 'The number of arguments'],
        'example' => 'f($a);',
    ],
    'INIT_NS_FCALL_BY_NAME' => [
        'number' => 69,
        'summary' => 'Prepares a call of an unqualified name in a namespace',
        'text' => 'It looks in the namespace first and then globally, and remembers what it found. The compiler cannot'
            . ' know which it will be, so even `strlen()` stays a call. `vld hints` finds such places.',
        'operands' => ['op2' => 'The name with its namespace', 'extra' => 'The number of arguments'],
        'example' => 'namespace App; echo strlen($a);',
    ],
    'INIT_DYNAMIC_CALL' => [
        'number' => 128,
        'summary' => 'Prepares a call of a value',
        'text' => 'The value can be a closure, an object with `__invoke()`, a name, or an array of a class or object'
            . ' and a method. It is resolved each time.',
        'operands' => ['op2' => 'The value', 'extra' => 'The number of arguments'],
        'example' => '$f($a);',
    ],
    'INIT_USER_CALL' => [
        'number' => 118,
        'summary' => 'Prepares the call in call_user_func() or call_user_func_array()',
        'text' => 'The compiler replaces these two functions by a direct call of the callback. A value that is not'
            . ' callable throws the TypeError that they would.',
        'operands' => [
            'op1' => 'The name of the function that was replaced, for messages',
            'op2' => 'The callback',
            'extra' => 'The number of arguments',
        ],
        'example' => 'call_user_func($f, $a);',
    ],
    'INIT_METHOD_CALL' => [
        'number' => 112,
        'summary' => 'Prepares a call of a method on an object',
        'text' => 'It checks that the method is visible, and falls back to `__call()`. The op remembers the method for'
            . ' the last class that it saw.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The method's name",
            'extra' => 'The number of arguments',
        ],
        'example' => '$a->save($b);',
    ],
    'INIT_STATIC_METHOD_CALL' => [
        'number' => 113,
        'summary' => 'Prepares a call written with ::',
        'text' => 'It can autoload the class. The method need not be static: `parent::save()` passes `$this` on.',
        'operands' => [
            'op1' => 'The class',
            'op2' => "The method's name, or `constructor`",
            'extra' => 'The number of arguments',
        ],
        'example' => 'A::create($b);',
    ],
    'INIT_PARENT_PROPERTY_HOOK_CALL' => [
        'number' => 209,
        'summary' => "Prepares a call of the parent's hook for a property",
        'text' => 'It serves `parent::$name::get()` and `set()` inside a hook. If the parent\'s property has no such'
            . ' hook, the call reads or writes it plainly.',
        'operands' => ['op1' => "The property's name", 'op2' => '`get` or `set`', 'extra' => 'The number of arguments'],
        'example' => 'class B extends A { public $name { get => parent::$name::get(); } }',
        'since' => '8.4',
    ],
    'SEND_VAL' => [
        'number' => 65,
        'summary' => 'Passes a literal or a temporary',
        'text' => 'It puts the value into the frame that is being prepared. The compiler knows that the parameter'
            . ' takes a value, so nothing is checked.',
        'operands' => ['op1' => 'The value', 'op2' => "The argument's position or name"],
        'example' => 'usleep(100);',
    ],
    'SEND_VAL_EX' => [
        'number' => 116,
        'summary' => 'Passes a literal or a temporary to an unknown callee',
        'text' => 'EX marks the sends that look at the parameter when they run. If it must be a reference, this one'
            . ' throws an Error.',
        'operands' => ['op1' => 'The value', 'op2' => "The argument's position or name"],
        'example' => 'f(100);',
    ],
    'SEND_VAR' => [
        'number' => 117,
        'summary' => 'Passes a variable by value',
        'text' => 'The compiler knows that the parameter takes a value. An undefined variable gives a warning and'
            . ' passes null.',
        'operands' => ['op1' => 'The variable', 'op2' => "The argument's position or name"],
        'example' => 'usleep($a);',
    ],
    'SEND_VAR_EX' => [
        'number' => 66,
        'summary' => 'Passes a variable to an unknown callee',
        'text' => 'It looks at the parameter when it runs, and then acts as SEND_REF or as SEND_VAR.',
        'operands' => ['op1' => 'The variable', 'op2' => "The argument's position or name"],
        'example' => 'f($a);',
    ],
    'SEND_REF' => [
        'number' => 67,
        'summary' => 'Passes a variable by reference',
        'text' => 'The variable becomes a reference if it is none yet, and the parameter shares it. An undefined'
            . ' variable is created as null.',
        'operands' => ['op1' => 'The variable', 'op2' => "The argument's position or name"],
        'example' => 'sort($a);',
    ],
    'SEND_VAR_NO_REF' => [
        'number' => 106,
        'summary' => 'Passes the result of a call where a reference is wanted',
        'text' => 'If that call returned a reference, it is passed on. Otherwise there is the notice that only'
            . ' variables should be passed by reference, and the callee gets a reference that nothing shares.',
        'operands' => ['op1' => 'The result', 'op2' => "The argument's position or name"],
        'example' => 'end(f());',
    ],
    'SEND_VAR_NO_REF_EX' => [
        'number' => 50,
        'summary' => 'Passes the result of a call to an unknown callee',
        'text' => 'It looks at the parameter when it runs, and then acts as SEND_VAR_NO_REF or as SEND_VAR.',
        'operands' => ['op1' => 'The result', 'op2' => "The argument's position or name"],
        'example' => 'f(g());',
    ],
    'CHECK_FUNC_ARG' => [
        'number' => 100,
        'summary' => 'Notes whether the next argument goes by reference',
        'text' => 'An element or property is fetched differently for reading and for writing. This op looks at the'
            . " callee's parameter and leaves a flag, which the FUNC_ARG ops after it follow.",
        'operands' => ['op2' => "The argument's position or name"],
        'example' => 'f($a[\'key\']);',
    ],
    'SEND_FUNC_ARG' => [
        'number' => 185,
        'summary' => 'Passes an element or property to an unknown callee',
        'text' => 'It passes a reference or a value, as the flag of CHECK_FUNC_ARG says.',
        'operands' => ['op1' => 'What the FUNC_ARG fetch gave', 'op2' => "The argument's position or name"],
        'example' => 'f($a[\'key\']);',
    ],
    'SEND_UNPACK' => [
        'number' => 165,
        'summary' => 'Passes each element of an iterable',
        'text' => 'This is `...` in a call, and the frame grows as needed. Elements with string keys become named'
            . ' arguments.',
        'operands' => ['op1' => 'An array or a Traversable'],
        'example' => 'f(...$a);',
    ],
    'SEND_USER' => [
        'number' => 120,
        'summary' => 'Passes an argument of call_user_func()',
        'text' => 'It always passes a value. A parameter that wants a reference gives a warning, and the call goes on.',
        'operands' => ['op1' => 'The value', 'op2' => "The argument's position"],
        'example' => 'call_user_func($f, $a);',
    ],
    'SEND_ARRAY' => [
        'number' => 119,
        'summary' => 'Passes the array of call_user_func_array()',
        'text' => 'Each element becomes an argument, and string keys are names. The compiler can merge an'
            . ' `array_slice()` of the array into this op.',
        'operands' => [
            'op1' => 'The array',
            'op2' => 'The length of the slice, if there is one',
            'extra' => 'The offset of the slice',
        ],
        'example' => 'call_user_func_array($f, $a);',
    ],
    'SEND_PLACEHOLDER' => [
        'number' => 213,
        'summary' => 'Leaves an argument open in a partial call',
        'text' => 'It stands for a `?` among the arguments. It marks that place in the frame, and'
            . ' CALLABLE_CONVERT_PARTIAL makes a parameter of it.',
        'operands' => ['op2' => "The argument's position or name"],
        'example' => '$g = f(1, ?);',
        'since' => '8.6',
    ],
    'CHECK_UNDEF_ARGS' => [
        'number' => 199,
        'summary' => 'Fills in the arguments that named ones skipped',
        'text' => "Each gap gets its parameter's default. A gap without one throws an ArgumentCountError.",
        'example' => 'f(limit: 10);',
    ],
    'DO_FCALL' => [
        'number' => 60,
        'summary' => 'Runs the prepared call, whatever it calls',
        'text' => 'This is the general form, for most methods, for constructors and for callable values. The other DO'
            . ' ops are shortcuts for callees of which the compiler knows more.',
        'operands' => ['result' => 'The returned value, if the code uses it'],
        'example' => '$b = $a->total();',
    ],
    'DO_ICALL' => [
        'number' => 129,
        'summary' => 'Runs the prepared call of a built-in function',
        'text' => 'The I stands for internal. It calls the C function directly, and then releases the arguments and'
            . ' the frame.',
        'operands' => ['result' => 'The returned value, if the code uses it'],
        'example' => '$a = time();',
    ],
    'DO_UCALL' => [
        'number' => 130,
        'summary' => 'Runs the prepared call of a function written in PHP',
        'text' => 'The U stands for user. The VM switches to the new frame and goes on with its first op, so deep'
            . ' recursion does not use up the C stack.',
        'operands' => ['result' => 'The returned value, if the code uses it'],
        'example' => 'function f() {} $a = f();',
    ],
    'DO_FCALL_BY_NAME' => [
        'number' => 131,
        'summary' => 'Runs the prepared call of a function that was looked up by name',
        'text' => 'The callee can be built in or written in PHP. It is certain to be a plain function, so there is no'
            . ' object to release afterwards.',
        'operands' => ['result' => 'The returned value, if the code uses it'],
        'example' => '$a = f();',
    ],
    'JMP_FRAMELESS' => [
        'number' => 208,
        'summary' => 'Chooses between a frameless call and an ordinary one',
        'text' => 'In a namespace, an unqualified call of a function with a frameless form is compiled both ways. The'
            . ' op jumps to that form unless the namespace has a function of the name, and remembers its choice.',
        'operands' => [
            'op1' => 'The name with its namespace, in lower case',
            'op2' => 'Where the frameless form starts',
        ],
        'example' => 'namespace App; echo trim($a);',
        'since' => '8.4',
    ],
    'FRAMELESS_ICALL_0' => [
        'number' => 204,
        'summary' => 'Calls a built-in function without a frame or arguments',
        'text' => 'It is the frameless call for a function that takes nothing. One op replaces the INIT and the DO.',
        'operands' => ['extra' => 'The function', 'result' => 'The returned value'],
        'whyNoExample' => "None of PHP's own functions has a frameless form without arguments, though an extension"
            . ' could add one.',
        'since' => '8.4',
    ],
    'FRAMELESS_ICALL_1' => [
        'number' => 205,
        'summary' => 'Calls a built-in function without a frame, with one argument',
        'text' => 'Some much-used functions have a second form that reads its arguments straight from the operands.'
            . ' One op then replaces the INIT, the SEND and the DO.',
        'operands' => ['op1' => 'The argument', 'extra' => 'The function', 'result' => 'The returned value'],
        'example' => 'echo trim($a);',
        'since' => '8.4',
    ],
    'FRAMELESS_ICALL_2' => [
        'number' => 206,
        'summary' => 'Calls a built-in function without a frame, with two arguments',
        'text' => 'It is FRAMELESS_ICALL_1 for two arguments. A call with named or unpacked arguments is never'
            . ' frameless.',
        'operands' => [
            'op1' => 'The first argument',
            'op2' => 'The second argument',
            'extra' => 'The function',
            'result' => 'The returned value',
        ],
        'example' => 'echo max($a, $b);',
        'since' => '8.4',
    ],
    'FRAMELESS_ICALL_3' => [
        'number' => 207,
        'summary' => 'Calls a built-in function without a frame, with three arguments',
        'text' => 'An op has only two operands, so an OP_DATA carries the third. Calls with more arguments always get'
            . ' a frame.',
        'operands' => [
            'op1' => 'The first argument',
            'op2' => 'The second argument',
            'extra' => 'The function',
            'data' => 'The third argument',
            'result' => 'The returned value',
        ],
        'example' => 'echo substr($a, 1, 2);',
        'since' => '8.4',
    ],
    'CALLABLE_CONVERT' => [
        'number' => 202,
        'summary' => 'Makes a closure of the prepared call',
        'text' => 'This is `f(...)`. An INIT op has found the function as for a call, and this op takes the place of'
            . ' the DO.',
        'operands' => ['result' => 'The closure'],
        'example' => '$f = strlen(...);',
        'since' => '8.1',
    ],
    'CALLABLE_CONVERT_PARTIAL' => [
        'number' => 212,
        'summary' => 'Makes a closure of a call with open arguments',
        'text' => 'It takes the place of the DO in a partial call. The closure keeps the arguments that were sent, and'
            . ' has a parameter for each placeholder.',
        'operands' => [
            'op1' => 'The name for the closure',
            'op2' => 'The positions of named placeholders, if there are any',
            'result' => 'The closure',
        ],
        'example' => '$g = f(1, ?);',
        'since' => '8.6',
    ],
    'CALL_TRAMPOLINE' => [
        'number' => 158,
        'summary' => 'Turns a call of a missing method into __call()',
        'text' => "The engine puts a function of this one op in the method's place. It packs the arguments into an"
            . ' array, and enters `__call()` or `__callStatic()` with that and the name.',
        'whyNoExample' => 'The engine keeps this op for itself, outside every body.',
    ],
];
