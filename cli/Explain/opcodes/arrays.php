<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'INIT_ARRAY' => [
        'number' => 71,
        'summary' => 'Starts an array, with its first element',
        'text' => 'It allocates room for all the elements that the source lists. An array of nothing but constants'
            . ' needs no op, and is a literal.',
        'operands' => [
            'op1' => 'The first value, if any',
            'op2' => 'Its key, if any',
            'extra' => 'The number of elements, `packed` if no key is known to be a string, and `by reference`',
            'result' => 'The array',
        ],
        'example' => '$c = [$a, $b];',
    ],
    'ADD_ARRAY_ELEMENT' => [
        'number' => 72,
        'summary' => 'Adds an element to an array that is being built',
        'text' => 'It follows INIT_ARRAY, once for each further element. Without a key, the element gets the next free'
            . ' int.',
        'operands' => [
            'op1' => 'The value',
            'op2' => 'The key, if any',
            'extra' => '`by reference`, for `&$a`',
            'result' => 'The array',
        ],
        'example' => '$c = [$a, \'key\' => $b];',
    ],
    'ADD_ARRAY_UNPACK' => [
        'number' => 147,
        'summary' => 'Adds all of an iterable to an array that is being built',
        'text' => 'This is `...` in an array. Int keys are numbered anew. String keys are kept from PHP 8.1 on, and'
            . ' throw an Error in 8.0.',
        'operands' => ['op1' => 'An array or a Traversable', 'result' => 'The array that is being built'],
        'example' => '$c = [$a, ...$b];',
    ],
    'FETCH_DIM_R' => [
        'number' => 81,
        'summary' => 'Reads an element',
        'text' => 'DIM stands for dimension: whatever is in square brackets. A missing key gives a warning and null.'
            . ' On a string the op reads one byte, and on an ArrayAccess it calls `offsetGet()`.',
        'operands' => ['op1' => 'The array, string or object', 'op2' => 'The key', 'result' => 'The value'],
        'example' => 'echo $a[$key];',
    ],
    'FETCH_DIM_W' => [
        'number' => 84,
        'summary' => 'Finds an element, to write into it or to refer to it',
        'text' => 'An array that is shared is copied first. A missing element is created, and null becomes an array.'
            . ' The last step of an assignment is ASSIGN_DIM instead.',
        'operands' => [
            'op1' => 'The array or object',
            'op2' => 'The key, or `append` for `[]`',
            'result' => "The element's place",
        ],
        'example' => '$a[\'x\'][\'y\'] = 1;',
    ],
    'FETCH_DIM_RW' => [
        'number' => 87,
        'summary' => 'Finds an element, to read and then write it',
        'text' => 'It is like FETCH_DIM_W, but a missing key gives a warning before it is created.',
        'operands' => [
            'op1' => 'The array or object',
            'op2' => 'The key, or `append` for `[]`',
            'result' => "The element's place",
        ],
        'example' => '$a[\'hits\']++;',
    ],
    'FETCH_DIM_IS' => [
        'number' => 90,
        'summary' => 'Reads an element, without a warning',
        'text' => 'It serves `??`, and the inner steps of `isset()` and `empty()`. An ArrayAccess is asked with'
            . ' `offsetExists()` first.',
        'operands' => ['op1' => 'The array, string or object', 'op2' => 'The key', 'result' => 'The value, or null'],
        'example' => 'echo $a[\'key\'] ?? 0;',
    ],
    'FETCH_DIM_FUNC_ARG' => [
        'number' => 93,
        'summary' => 'Fetches an element as an argument',
        'text' => 'It acts as FETCH_DIM_W if CHECK_FUNC_ARG found that the callee takes this argument by reference,'
            . ' and as FETCH_DIM_R otherwise.',
        'operands' => [
            'op1' => 'The array, string or object',
            'op2' => 'The key, or `append` for `[]`',
            'result' => "The value, or the element's place",
        ],
        'example' => 'f($a[\'key\']);',
    ],
    'FETCH_DIM_UNSET' => [
        'number' => 96,
        'summary' => 'Finds an element, to unset something in it',
        'text' => 'An array that is shared is copied first, as for a write. A missing element is not created.',
        'operands' => ['op1' => 'The array or object', 'op2' => 'The key', 'result' => "The element's place"],
        'example' => 'unset($a[\'x\'][\'y\']);',
    ],
    'FETCH_LIST_R' => [
        'number' => 98,
        'summary' => 'Reads an element for a destructuring assignment',
        'text' => 'Unlike FETCH_DIM_R it does not use up the array, since the next element comes from it too. A string'
            . ' or another scalar gives null.',
        'operands' => ['op1' => 'The array or object', 'op2' => 'The key', 'result' => 'The value'],
        'example' => '[$a, $b] = $pair;',
    ],
    'FETCH_LIST_W' => [
        'number' => 155,
        'summary' => 'Finds an element for a destructuring by reference',
        'text' => "It gives the element's place as FETCH_DIM_W does, and keeps the array for the next element.",
        'operands' => ['op1' => 'The array or object', 'op2' => 'The key', 'result' => "The element's place"],
        'example' => '[&$a] = $pair;',
    ],
    'ASSIGN_DIM' => [
        'number' => 23,
        'summary' => 'Stores a value in an element',
        'text' => 'An array that is shared is copied first, and null becomes an array. On a string it replaces one'
            . ' byte, and on an ArrayAccess it calls `offsetSet()`.',
        'operands' => [
            'op1' => 'The array, string or object',
            'op2' => 'The key, or `append` for `[]`',
            'data' => 'The value',
            'result' => 'The value, if the code uses it',
        ],
        'example' => '$a[$key] = $b;',
    ],
    'ASSIGN_DIM_OP' => [
        'number' => 27,
        'summary' => 'Changes an element with an operator such as +=',
        'text' => 'The element is looked up once, and changed where it is. An ArrayAccess gets `offsetGet()` and then'
            . ' `offsetSet()`.',
        'operands' => [
            'op1' => 'The array or object',
            'op2' => 'The key, or `append` for `[]`',
            'extra' => 'The operator',
            'data' => 'The right operand',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$a[$key] += $b;',
    ],
    'UNSET_DIM' => [
        'number' => 75,
        'summary' => 'Removes an element',
        'text' => 'A missing key is no error. An ArrayAccess gets `offsetUnset()`, and a string throws an Error.',
        'operands' => ['op1' => 'The array or object', 'op2' => 'The key'],
        'example' => 'unset($a[$key]);',
    ],
    'ISSET_ISEMPTY_DIM_OBJ' => [
        'number' => 115,
        'summary' => 'Tests an element with isset() or empty()',
        'text' => 'Despite its name it is for square brackets only, and properties have ISSET_ISEMPTY_PROP_OBJ. An'
            . ' element that is null is not set.',
        'operands' => [
            'op1' => 'The array, string or object',
            'op2' => 'The key',
            'extra' => '`isset` or `empty`',
            'result' => 'A bool',
        ],
        'example' => '$b = isset($a[$key]);',
    ],
    'FE_RESET_R' => [
        'number' => 77,
        'summary' => 'Starts a foreach by value',
        'text' => 'FE stands for foreach. The result holds the array and a position in it, so the loop sees the array'
            . ' as it was at this moment. A Traversable gets an iterator, which is rewound. What cannot be iterated'
            . ' gives a warning.',
        'operands' => [
            'op1' => 'The array or object',
            'op2' => 'Where to go if it cannot be iterated, or is an object with nothing to give. An empty array goes'
                . ' on to FE_FETCH_R',
            'result' => "The loop's state",
        ],
        'example' => 'foreach ($list as $item) { echo $item; }',
    ],
    'FE_FETCH_R' => [
        'number' => 78,
        'summary' => 'Takes the next element of a foreach by value',
        'text' => "It copies the element and moves on, or leaves the loop if there is none. The loop's body ends in a"
            . ' jump back to this op.',
        'operands' => [
            'op1' => "The loop's state",
            'op2' => 'The variable or temporary that gets the value',
            'extra' => 'Where to go when no element is left',
            'result' => 'The key, if the loop names one',
        ],
        'example' => 'foreach ($list as $key => $item) { echo $item; }',
    ],
    'FE_RESET_RW' => [
        'number' => 125,
        'summary' => 'Starts a foreach by reference',
        'text' => 'The variable that holds the array becomes a reference, and the position is registered with the'
            . ' array. The loop therefore sees elements that its body adds or removes.',
        'operands' => [
            'op1' => 'The array or object',
            'op2' => 'Where to go if it cannot be iterated, or is an object with nothing to give',
            'result' => "The loop's state",
        ],
        'example' => 'foreach ($list as &$item) { $item++; }',
    ],
    'FE_FETCH_RW' => [
        'number' => 126,
        'summary' => 'Takes the next element of a foreach by reference',
        'text' => "The element becomes a reference, and the loop's variable is bound to it. That binding outlasts the"
            . ' loop.',
        'operands' => [
            'op1' => "The loop's state",
            'op2' => 'The variable or temporary that gets the reference',
            'extra' => 'Where to go when no element is left',
            'result' => 'The key, if the loop names one',
        ],
        'example' => 'foreach ($list as &$item) { $item++; }',
    ],
    'FE_FREE' => [
        'number' => 127,
        'summary' => 'Ends a foreach',
        'text' => 'It releases the array or the iterator that the loop held. A `return`, or a jump out of several'
            . ' loops, has further ones of its own.',
        'operands' => ['op1' => "The loop's state", 'extra' => '`early exit`, on such a way out'],
        'example' => 'foreach ($list as $item) { echo $item; }',
    ],
];
