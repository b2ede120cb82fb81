<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'ADD' => [
        'number' => 1,
        'summary' => 'Adds two numbers, or joins two arrays',
        'text' => 'A numeric string counts as its number, and a sum that does not fit in an int becomes a float. Two'
            . " arrays give their union, in which the left one's keys win.",
        'operands' => ['op1' => 'The left operand', 'op2' => 'The right operand', 'result' => 'The sum'],
        'example' => '$c = $a + $b;',
    ],
    'SUB' => [
        'number' => 2,
        'summary' => 'Subtracts one number from another',
        'text' => 'A difference that does not fit in an int becomes a float. An array, or a string that is no number,'
            . ' throws a TypeError.',
        'operands' => ['op1' => 'The left operand', 'op2' => 'What is taken from it', 'result' => 'The difference'],
        'example' => '$c = $a - $b;',
    ],
    'MUL' => [
        'number' => 3,
        'summary' => 'Multiplies two numbers',
        'text' => 'A product that does not fit in an int becomes a float. The signs have no opcode of their own: `-$a`'
            . ' is a multiplication by -1, and `+$a` one by 1.',
        'operands' => ['op1' => 'One factor', 'op2' => 'The other factor', 'result' => 'The product'],
        'example' => '$c = $a * $b;',
    ],
    'DIV' => [
        'number' => 4,
        'summary' => 'Divides one number by another',
        'text' => 'Two ints give an int if the division leaves no remainder, and everything else gives a float. A'
            . ' divisor of zero throws a DivisionByZeroError.',
        'operands' => ['op1' => 'The dividend', 'op2' => 'The divisor', 'result' => 'The quotient'],
        'example' => '$c = $a / $b;',
    ],
    'MOD' => [
        'number' => 5,
        'summary' => 'Gives the remainder of a division of ints',
        'text' => 'Both operands are first turned into ints. The remainder has the sign of the dividend, and a divisor'
            . ' of zero throws a DivisionByZeroError.',
        'operands' => ['op1' => 'The dividend', 'op2' => 'The divisor', 'result' => 'The remainder'],
        'example' => '$c = $a % $b;',
    ],
    'POW' => [
        'number' => 12,
        'summary' => 'Raises a number to a power',
        'text' => 'Two ints give an int if the exponent is not negative and the power fits. Everything else gives a'
            . ' float.',
        'operands' => ['op1' => 'The base', 'op2' => 'The exponent', 'result' => 'The power'],
        'example' => '$c = $a ** $b;',
    ],
    'SL' => [
        'number' => 6,
        'summary' => 'Shifts the bits of an int to the left',
        'text' => 'Bits that leave the int are lost, so a shift by its whole width gives 0. A negative distance throws'
            . ' an ArithmeticError.',
        'operands' => ['op1' => 'The int', 'op2' => 'The distance in bits', 'result' => 'The shifted int'],
        'example' => '$c = $a << $b;',
    ],
    'SR' => [
        'number' => 7,
        'summary' => 'Shifts the bits of an int to the right',
        'text' => 'The sign is kept, so a shift by the whole width gives 0 or -1. A negative distance throws an'
            . ' ArithmeticError.',
        'operands' => ['op1' => 'The int', 'op2' => 'The distance in bits', 'result' => 'The shifted int'],
        'example' => '$c = $a >> $b;',
    ],
    'BW_OR' => [
        'number' => 9,
        'summary' => 'Gives the bits that are set in either operand',
        'text' => 'It works on ints. Two strings are combined byte by byte instead, and give a string as long as the'
            . ' longer one.',
        'operands' => ['op1' => 'One operand', 'op2' => 'The other operand', 'result' => 'An int, or a string'],
        'example' => '$c = $a | $b;',
    ],
    'BW_AND' => [
        'number' => 10,
        'summary' => 'Gives the bits that are set in both operands',
        'text' => 'It works on ints. Two strings are combined byte by byte instead, and give a string as long as the'
            . ' shorter one.',
        'operands' => ['op1' => 'One operand', 'op2' => 'The other operand', 'result' => 'An int, or a string'],
        'example' => '$c = $a & $b;',
    ],
    'BW_XOR' => [
        'number' => 11,
        'summary' => 'Gives the bits that are set in just one operand',
        'text' => 'It works on ints. Two strings are combined byte by byte instead, and give a string as long as the'
            . ' shorter one.',
        'operands' => ['op1' => 'One operand', 'op2' => 'The other operand', 'result' => 'An int, or a string'],
        'example' => '$c = $a ^ $b;',
    ],
    'BW_NOT' => [
        'number' => 13,
        'summary' => 'Flips every bit',
        'text' => 'A float is first turned into an int, and a string has each of its bytes flipped. Null, a bool or an'
            . ' array throws a TypeError.',
        'operands' => ['op1' => 'The value', 'result' => 'An int, or a string'],
        'example' => '$b = ~$a;',
    ],
    'BOOL' => [
        'number' => 52,
        'summary' => 'Turns a value into a bool',
        'text' => 'This is the cast `(bool)`. It also converts the right side of `&&` and `||`, since those always'
            . ' give a bool.',
        'operands' => ['op1' => 'The value', 'result' => 'Whether it counts as true'],
        'example' => '$b = (bool) $a;',
    ],
    'BOOL_NOT' => [
        'number' => 14,
        'summary' => "Gives the opposite of a value's truth",
        'text' => 'This is `!`. The compiler also uses it for `empty()` of an expression that is no variable.',
        'operands' => ['op1' => 'The value', 'result' => 'Whether it counts as false'],
        'example' => '$b = !$a;',
    ],
    'BOOL_XOR' => [
        'number' => 15,
        'summary' => 'Tests whether just one of two values is true',
        'text' => 'Both sides of `xor` are always needed, so it is one op, where `&&` and `||` are jumps.',
        'operands' => ['op1' => 'One value', 'op2' => 'The other value', 'result' => 'A bool'],
        'example' => '$c = ($a xor $b);',
    ],
    'CAST' => [
        'number' => 51,
        'summary' => 'Converts a value to an int, float, string, array or object',
        'text' => 'A cast to bool is BOOL instead. `intval()`, `floatval()` and `strval()` with one argument compile'
            . ' to it too, as does a string that holds nothing but one variable.',
        'operands' => ['op1' => 'The value', 'extra' => 'The type', 'result' => 'The converted value'],
        'example' => '$b = (int) $a;',
    ],
    'IS_IDENTICAL' => [
        'number' => 16,
        'summary' => 'Compares with ===',
        'text' => 'The values must have the same type and be equal. Arrays need identical elements under the same keys'
            . ' in the same order, and objects must be the same object.',
        'operands' => ['op1' => 'One value', 'op2' => 'The other value', 'result' => 'A bool'],
        'example' => '$c = $a === $b;',
    ],
    'IS_NOT_IDENTICAL' => [
        'number' => 17,
        'summary' => 'Compares with !==',
        'text' => 'It is the opposite of IS_IDENTICAL, and converts nothing. Against a literal `null`, `true` or'
            . ' `false`, both become TYPE_CHECK.',
        'operands' => ['op1' => 'One value', 'op2' => 'The other value', 'result' => 'A bool'],
        'example' => '$c = $a !== $b;',
    ],
    'IS_EQUAL' => [
        'number' => 18,
        'summary' => 'Compares with ==',
        'text' => 'Values of different types are converted first, and two numeric strings are compared as numbers. A'
            . ' `switch` on a plain variable uses it for each case.',
        'operands' => ['op1' => 'One value', 'op2' => 'The other value', 'result' => 'A bool'],
        'example' => '$c = $a == $b;',
    ],
    'IS_NOT_EQUAL' => [
        'number' => 19,
        'summary' => 'Compares with != or <>',
        'text' => 'It is the opposite of IS_EQUAL, and converts the values in the same way.',
        'operands' => ['op1' => 'One value', 'op2' => 'The other value', 'result' => 'A bool'],
        'example' => '$c = $a != $b;',
    ],
    'IS_SMALLER' => [
        'number' => 20,
        'summary' => 'Compares with < or >',
        'text' => 'There is no opcode for "greater": `$a > $b` is compiled as `$b < $a`. The values are converted as'
            . ' for `==`.',
        'operands' => [
            'op1' => 'The value that should be smaller',
            'op2' => 'The value that should be greater',
            'result' => 'A bool',
        ],
        'example' => '$c = $a > $b;',
    ],
    'IS_SMALLER_OR_EQUAL' => [
        'number' => 21,
        'summary' => 'Compares with <= or >=',
        'text' => '`$a >= $b` is compiled as `$b <= $a`. The values are converted as for `==`.',
        'operands' => [
            'op1' => 'The value that should not be greater',
            'op2' => 'The other value',
            'result' => 'A bool',
        ],
        'example' => '$c = $a <= $b;',
    ],
    'SPACESHIP' => [
        'number' => 170,
        'summary' => 'Compares with <=>',
        'text' => "It says which of two values comes first, which is what a sort's callback must return. The values"
            . ' are converted as for `==`.',
        'operands' => [
            'op1' => 'The left value',
            'op2' => 'The right value',
            'result' => '-1, 0 or 1, as the left one is smaller, equal or greater',
        ],
        'example' => '$c = $a <=> $b;',
    ],
    'CONCAT' => [
        'number' => 8,
        'summary' => 'Joins two strings',
        'text' => 'This is the `.` operator. An operand that is no string is converted, which calls `__toString()` on'
            . ' an object.',
        'operands' => ['op1' => 'The first part', 'op2' => 'The second part', 'result' => 'The joined string'],
        'example' => '$c = $a . $b;',
    ],
    'FAST_CONCAT' => [
        'number' => 53,
        'summary' => 'Joins the two parts of an interpolated string',
        'text' => 'It is like CONCAT, but gives no built-in class the chance to overload the operator. The optimizer'
            . ' also picks it where it knows that neither part is an object.',
        'operands' => ['op1' => 'The first part', 'op2' => 'The second part', 'result' => 'The joined string'],
        'example' => '$b = "Hello $a";',
    ],
    'ROPE_INIT' => [
        'number' => 54,
        'summary' => 'Starts an interpolated string of three or more parts',
        'text' => 'A rope keeps the parts side by side in temporaries, so that the whole string is allocated only'
            . ' once, by ROPE_END.',
        'operands' => ['op2' => 'The first part', 'extra' => 'The number of parts', 'result' => 'The rope'],
        'example' => '$c = "$a and $b";',
    ],
    'ROPE_ADD' => [
        'number' => 55,
        'summary' => 'Adds a middle part to an interpolated string',
        'text' => 'The part is turned into a string and stored in the rope. No text is copied yet.',
        'operands' => [
            'op1' => 'The rope',
            'op2' => 'The part',
            'extra' => "The part's position, from 0",
            'result' => 'The same rope',
        ],
        'example' => '$c = "$a and $b";',
    ],
    'ROPE_END' => [
        'number' => 56,
        'summary' => 'Adds the last part, and builds the interpolated string',
        'text' => 'It allocates a string of the total length and copies each part into it. From PHP 8.4 on, a simple'
            . ' `sprintf()` is compiled to a rope too.',
        'operands' => [
            'op1' => 'The rope',
            'op2' => 'The last part',
            'extra' => "The part's position, from 0",
            'result' => 'The string',
        ],
        'example' => '$c = "$a and $b";',
    ],
];
