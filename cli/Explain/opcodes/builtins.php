<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'STRLEN' => [
        'number' => 121,
        'summary' => 'Gives the length of a string in bytes',
        'text' => 'It replaces a call of `strlen()`, and converts or refuses other types as the function would. The'
            . ' length of a literal needs no op.',
        'operands' => ['op1' => 'The string', 'result' => 'The length'],
        'example' => 'echo strlen($a);',
    ],
    'COUNT' => [
        'number' => 190,
        'summary' => 'Counts the elements of an array or a Countable',
        'text' => 'It replaces `count()` and `sizeof()` with one argument. Anything else than an array or a Countable'
            . ' throws a TypeError.',
        'operands' => ['op1' => 'The array or object', 'result' => 'The count'],
        'example' => 'echo count($a);',
    ],
    'TYPE_CHECK' => [
        'number' => 123,
        'summary' => 'Tests the type of a value',
        'text' => 'It replaces `is_int()`, `is_array()` and their kin, and `===` or `!==` against `null`, `true` or'
            . ' `false`.',
        'operands' => ['op1' => 'The value', 'extra' => 'The types that pass', 'result' => 'A bool'],
        'example' => '$b = is_string($a);',
    ],
    'DEFINED' => [
        'number' => 122,
        'summary' => 'Tests whether a constant exists',
        'text' => 'It replaces `defined()` of a literal name without a namespace or class. It remembers a yes for'
            . ' good, and a no until another constant is declared.',
        'operands' => ['op1' => 'The name', 'result' => 'A bool'],
        'example' => '$b = defined(\'DEBUG\');',
    ],
    'IN_ARRAY' => [
        'number' => 189,
        'summary' => 'Looks for a value in a literal array',
        'text' => "It replaces `in_array()`. The compiler makes keys of the array's values, so the search is one"
            . ' lookup. They must be strings that are not numeric, or for a strict search any strings and ints.',
        'operands' => [
            'op1' => 'The value',
            'op2' => 'The array, with its values as keys',
            'extra' => '`strict`',
            'result' => 'A bool',
        ],
        'example' => '$b = in_array($a, [\'x\', \'y\'], true);',
    ],
    'ARRAY_KEY_EXISTS' => [
        'number' => 194,
        'summary' => 'Tests whether an array has a key',
        'text' => 'It replaces `array_key_exists()`. Unlike `isset()`, it is also true for an element that is null.',
        'operands' => ['op1' => 'The key', 'op2' => 'The array', 'result' => 'A bool'],
        'example' => '$b = array_key_exists($key, $a);',
    ],
    'GET_CLASS' => [
        'number' => 191,
        'summary' => "Gives the name of an object's class",
        'text' => 'It replaces `get_class()`. Without an operand it gives the class in which the code is written.',
        'operands' => ['op1' => 'The object, if any', 'result' => 'The name'],
        'example' => 'echo get_class($a);',
    ],
    'GET_CALLED_CLASS' => [
        'number' => 192,
        'summary' => 'Gives the name of the class on which a method was called',
        'text' => 'It replaces `get_called_class()`, and gives the same as `static::class`. Outside a class it throws'
            . ' an Error.',
        'operands' => ['result' => 'The name'],
        'example' => 'class A { static function f() { return get_called_class(); } }',
    ],
    'GET_TYPE' => [
        'number' => 193,
        'summary' => "Gives the name of a value's type",
        'text' => 'It replaces `gettype()`, with that function\'s old names such as "integer" and "double".',
        'operands' => ['op1' => 'The value', 'result' => 'The name'],
        'example' => 'echo gettype($a);',
    ],
    'FUNC_NUM_ARGS' => [
        'number' => 171,
        'summary' => 'Gives the number of arguments that were passed',
        'text' => 'It replaces `func_num_args()` inside a function, and reads the number from the frame.',
        'operands' => ['result' => 'The number'],
        'example' => 'function f() { return func_num_args(); }',
    ],
    'FUNC_GET_ARGS' => [
        'number' => 172,
        'summary' => 'Gives the arguments as an array',
        'text' => 'It replaces `func_get_args()` inside a function, and also an `array_slice()` of that from a literal'
            . ' offset. A parameter that has been changed gives its present value.',
        'operands' => ['op1' => 'How many arguments to skip, if any', 'result' => 'The array'],
        'example' => 'function f() { return func_get_args(); }',
    ],
    'TYPE_ASSERT' => [
        'number' => 211,
        'summary' => 'Checks an argument of a built-in function that was compiled away',
        'text' => '`array_map()` with a callback such as `f(...)` is compiled to a loop. This op throws the TypeError'
            . ' that the function would have thrown for something that is no array.',
        'operands' => [
            'op1' => "The function's name",
            'op2' => 'The argument',
            'extra' => "The argument's position and the type, in one number",
        ],
        'example' => '$b = array_map(f(...), $a);',
        'since' => '8.6',
    ],
];
