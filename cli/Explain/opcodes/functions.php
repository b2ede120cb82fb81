<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'DECLARE_FUNCTION' => [
        'number' => 141,
        'summary' => 'Declares a function when the code gets there',
        'text' => 'Only a function inside a condition or another function needs it. One at the top of a file is'
            . ' declared while the file is compiled. A name that is taken is a fatal error.',
        'operands' => [
            'op1' => 'The name in lower case',
            'op2' => "From PHP 8.1 on, which of the body's nested functions it is",
        ],
        'example' => 'if ($a) { function f() {} }',
    ],
    'DECLARE_LAMBDA_FUNCTION' => [
        'number' => 142,
        'summary' => 'Creates a closure',
        'text' => 'The code was compiled with the file. This op wraps it in a Closure with the current class, and with'
            . ' `$this` unless the closure is static.',
        'operands' => [
            'op1' => 'In PHP 8.0, the key under which the code is kept',
            'op2' => "From PHP 8.1 on, which of the body's nested functions it is",
            'result' => 'The closure',
        ],
        'example' => '$f = function () {};',
    ],
    'BIND_LEXICAL' => [
        'number' => 182,
        'summary' => 'Captures a variable in a new closure',
        'text' => 'There is one for each variable in `use`, and for each outer variable that an arrow function'
            . ' mentions. Inside the closure, BIND_STATIC makes a variable of it again.',
        'operands' => [
            'op1' => 'The closure',
            'op2' => 'The variable',
            'extra' => '`by reference`, or `implicit` for an arrow function, which passes over an undefined variable',
        ],
        'example' => '$f = function () use ($a) {};',
    ],
    'RECV' => [
        'number' => 63,
        'summary' => 'Receives a required parameter',
        'text' => 'The caller has already put the argument into its slot. The op throws if it is missing, and checks'
            . ' its type. In a function without parameter types, the engine steps over the ops of the arguments that'
            . ' were passed.',
        'operands' => ['op1' => "The argument's position", 'result' => 'The parameter'],
        'example' => 'function f(int $a) {}',
    ],
    'RECV_INIT' => [
        'number' => 64,
        'summary' => 'Receives a parameter that has a default',
        'text' => 'If the argument is missing, the parameter gets the default, which is worked out now if it is an'
            . ' expression. The type is then checked.',
        'operands' => ['op1' => "The argument's position", 'op2' => 'The default', 'result' => 'The parameter'],
        'example' => 'function f($a = 10) {}',
    ],
    'RECV_VARIADIC' => [
        'number' => 164,
        'summary' => 'Collects the remaining arguments in an array',
        'text' => "Each is checked against the parameter's type. Named arguments that match no parameter are added"
            . ' under their names.',
        'operands' => ['op1' => 'The position of the first of them', 'result' => 'The parameter'],
        'example' => 'function f(...$rest) {}',
    ],
    'VERIFY_RETURN_TYPE' => [
        'number' => 124,
        'summary' => 'Checks a value against the return type',
        'text' => 'Without `strict_types` it may convert a scalar. The one at the end of a function has no operand,'
            . ' and throws because nothing was returned.',
        'operands' => ['op1' => 'The value, if any', 'result' => 'The checked value, if op1 is a literal'],
        'example' => 'function f($a): int { return $a; }',
    ],
    'VERIFY_NEVER_TYPE' => [
        'number' => 201,
        'summary' => 'Throws because a function of type never has reached its end',
        'text' => 'Such a function must throw or exit. The compiler puts this op after its last statement, where it'
            . ' throws a TypeError.',
        'example' => 'function f(): never { g(); }',
        'since' => '8.1',
    ],
    'RETURN' => [
        'number' => 62,
        'summary' => 'Returns a value',
        'text' => "It releases the function's variables and goes back to the caller. The compiler ends each body with"
            . ' one, which gives null in a function and 1 in a file.',
        'operands' => ['op1' => 'The value'],
        'example' => 'function f($a) { return $a; }',
    ],
    'RETURN_BY_REF' => [
        'number' => 111,
        'summary' => 'Returns a reference',
        'text' => 'It is the `return` of a function that is declared with `&`. A value that is no variable gives a'
            . ' notice, and is returned all the same.',
        'operands' => ['op1' => 'The variable', 'extra' => '`call result` or `plain value`, if op1 is no variable'],
        'example' => 'function &f(&$a) { return $a; }',
    ],
    'GENERATOR_CREATE' => [
        'number' => 139,
        'summary' => 'Turns a call into a Generator, and returns that',
        'text' => 'In a function with `yield`, it comes just after the parameters. It moves the frame to the heap. The'
            . ' ops after it run when the generator is first asked for something.',
        'example' => 'function f() { yield 1; }',
    ],
    'YIELD' => [
        'number' => 160,
        'summary' => 'Hands out a value, and suspends the generator',
        'text' => 'Without a key it uses the next int. The generator later resumes at the next op.',
        'operands' => [
            'op1' => 'The value, if any',
            'op2' => 'The key, if any',
            'result' => 'What `send()` passed in, or null',
        ],
        'example' => 'function f() { $a = yield \'key\' => 1; }',
    ],
    'YIELD_FROM' => [
        'number' => 166,
        'summary' => 'Hands out all that an array or a Traversable gives',
        'text' => 'The keys are kept. The generator resumes at the next op when the inner values have run out.',
        'operands' => [
            'op1' => 'The array, Generator or other Traversable',
            'result' => 'What an inner generator returned, or null',
        ],
        'example' => 'function f($a) { yield from $a; }',
    ],
    'GENERATOR_RETURN' => [
        'number' => 161,
        'summary' => 'Finishes a generator',
        'text' => 'It keeps the value for `getReturn()` or for an outer `yield from`, and releases the frame.',
        'operands' => ['op1' => 'The value'],
        'example' => 'function f() { yield 1; return 2; }',
    ],
];
