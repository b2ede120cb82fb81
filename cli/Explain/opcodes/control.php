<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'JMP' => [
        'number' => 42,
        'summary' => 'Jumps',
        'text' => 'It closes loops, skips an `else`, and stands for `break`, `continue` and `goto`. A jump is also'
            . ' where the engine notices that the time limit has passed.',
        'operands' => ['op1' => 'Where to go'],
        'example' => 'if ($a) { echo 1; } else { echo 2; }',
    ],
    'JMPZ' => [
        'number' => 43,
        'summary' => 'Jumps if a value is false',
        'text' => 'Z stands for zero: any value that counts as false. A comparison just before it is fused with it,'
            . ' and makes the jump itself without storing a bool.',
        'operands' => ['op1' => 'The condition', 'op2' => 'Where to go if it is false'],
        'example' => 'if ($a) { echo 1; }',
    ],
    'JMPNZ' => [
        'number' => 44,
        'summary' => 'Jumps if a value is true',
        'text' => 'Loops have their condition at the bottom, and this op leads back to the top. Like JMPZ, it is fused'
            . ' with a comparison just before it.',
        'operands' => ['op1' => 'The condition', 'op2' => 'Where to go if it is true'],
        'example' => 'while ($a) { echo 1; }',
    ],
    'JMPZNZ' => [
        'number' => 45,
        'summary' => 'Jumps to one of two places',
        'text' => 'The optimizer makes it from a conditional jump that a JMP follows. It never goes on to the next op.',
        'operands' => [
            'op1' => 'The condition',
            'op2' => 'Where to go if it is false',
            'extra' => 'Where to go if it is true',
        ],
        'example' => 'function f($a) { switch ($a) { case A: f(); case B: g(); default: h(); } }',
        'needsOpcache' => true,
        'until' => '8.1',
    ],
    'JMPZ_EX' => [
        'number' => 46,
        'summary' => 'Jumps if a value is false, and keeps the bool',
        'text' => 'This is the left side of `&&`. If that is false, it is the value of the whole, and the right side'
            . ' is skipped.',
        'operands' => ['op1' => 'The left side', 'op2' => 'Where to go if it is false', 'result' => 'Its truth'],
        'example' => '$c = $a && $b;',
    ],
    'JMPNZ_EX' => [
        'number' => 47,
        'summary' => 'Jumps if a value is true, and keeps the bool',
        'text' => 'This is the left side of `||`. If that is true, it is the value of the whole, and the right side is'
            . ' skipped.',
        'operands' => ['op1' => 'The left side', 'op2' => 'Where to go if it is true', 'result' => 'Its truth'],
        'example' => '$c = $a || $b;',
    ],
    'JMP_SET' => [
        'number' => 152,
        'summary' => 'Keeps a value and jumps, if it is true',
        'text' => 'This is `?:`. Unlike JMPNZ_EX it keeps the value itself. Otherwise the next ops put the right side'
            . ' into the same temporary.',
        'operands' => [
            'op1' => 'The left side',
            'op2' => 'Where to go if it is true',
            'result' => 'The left side, if it is true',
        ],
        'example' => '$c = $a ?: $b;',
    ],
    'COALESCE' => [
        'number' => 169,
        'summary' => 'Keeps a value and jumps, unless it is null',
        'text' => 'This is `??`, and the test of `??=`. An undefined variable counts as null and gives no warning.',
        'operands' => [
            'op1' => 'The left side',
            'op2' => 'Where to go if it is not null',
            'result' => 'The left side, if it is not null',
        ],
        'example' => '$c = $a ?? $b;',
    ],
    'JMP_NULL' => [
        'number' => 198,
        'summary' => 'Skips the rest of a chain if a value is null',
        'text' => 'This is `?->`. It jumps past all the fetches and calls that follow in the chain, and their'
            . ' arguments. Any other value stays for the next op.',
        'operands' => [
            'op1' => 'The value before `?->`',
            'op2' => 'Where to go if it is null',
            'extra' => '`isset` or `empty`, if the chain stands in one',
            'result' => 'After a jump, null; or false for `isset` and true for `empty`',
        ],
        'example' => '$b = $a?->name;',
    ],
    'CASE' => [
        'number' => 48,
        'summary' => 'Compares the subject of a switch with one case',
        'text' => 'It compares as `==` does, but does not use up the subject, which the next case needs too. A subject'
            . ' that is a plain variable gets IS_EQUAL instead.',
        'operands' => ['op1' => 'The subject', 'op2' => 'The value of the case', 'result' => 'A bool'],
        'example' => 'switch (f()) { case $a: echo 1; }',
    ],
    'CASE_STRICT' => [
        'number' => 196,
        'summary' => 'Compares the subject of a match with one condition',
        'text' => 'It compares as `===` does, but does not use up the subject. A subject that is a plain variable gets'
            . ' IS_IDENTICAL instead.',
        'operands' => ['op1' => 'The subject', 'op2' => 'The condition', 'result' => 'A bool'],
        'example' => 'echo match (f()) { $a => 1, default => 2 };',
    ],
    'SWITCH_LONG' => [
        'number' => 187,
        'summary' => 'Jumps to the case for an int, through a table',
        'text' => 'The compiler adds it to a `switch` whose cases are five or more literal ints. A subject of another'
            . ' type goes on to the next op, where the cases are compared one by one.',
        'operands' => [
            'op1' => 'The subject',
            'op2' => 'The table of values and their targets',
            'extra' => 'Where to go for any other int',
        ],
        'example' => 'switch ($a) { case 1: case 2: case 3: case 4: case 5: echo 1; }',
    ],
    'SWITCH_STRING' => [
        'number' => 188,
        'summary' => 'Jumps to the case for a string, through a table',
        'text' => 'The compiler adds it to a `switch` whose cases are two or more literal strings, none of them'
            . ' numeric. A subject of another type goes on to the next op, where the cases are compared one by one.',
        'operands' => [
            'op1' => 'The subject',
            'op2' => 'The table of values and their targets',
            'extra' => 'Where to go for any other string',
        ],
        'example' => 'switch ($a) { case \'x\': echo 1; case \'y\': echo 2; }',
    ],
    'MATCH' => [
        'number' => 195,
        'summary' => 'Jumps to the arm of a match, through a table',
        'text' => 'It is used where there are two or more conditions, and all are literal ints or strings. `match`'
            . ' converts nothing, so no comparisons need to follow.',
        'operands' => [
            'op1' => 'The subject',
            'op2' => 'The table of values and their targets',
            'extra' => 'Where to go for any other value',
        ],
        'example' => 'echo match ($a) { 1 => \'one\', 2 => \'two\', default => \'many\' };',
    ],
    'MATCH_ERROR' => [
        'number' => 197,
        'summary' => 'Throws because no arm of a match fits',
        'text' => 'The compiler puts it in place of a missing `default`. It throws an UnhandledMatchError.',
        'operands' => ['op1' => 'The subject'],
        'example' => 'echo match ($a) { 1 => \'one\' };',
    ],
    'THROW' => [
        'number' => 108,
        'summary' => 'Throws an exception',
        'text' => 'The engine looks for a `try` around the op, and then in the callers. A value that is no Throwable'
            . ' throws an Error instead.',
        'operands' => ['op1' => 'The exception', 'extra' => '`expression`, if the `throw` is part of one'],
        'example' => 'throw $error;',
    ],
    'CATCH' => [
        'number' => 107,
        'summary' => 'Takes the pending exception, if it is of a class',
        'text' => 'A `try` has no op: the engine finds the first CATCH in a table when something throws. Each class of'
            . ' each clause has one. If the last does not fit, the exception goes on outwards.',
        'operands' => [
            'op1' => 'The class, which is never autoloaded',
            'op2' => 'The next CATCH, if there is one',
            'extra' => '`last`, if there is none',
            'result' => 'The variable that gets the exception, if any',
        ],
        'example' => 'try { f(); } catch (Exception $e) { echo 1; }',
    ],
    'FAST_CALL' => [
        'number' => 162,
        'summary' => 'Runs a finally block, and notes where to come back to',
        'text' => 'It stands at the end of the `try`, and before each `return`, `break` or `goto` that leaves it.'
            . ' FAST_RET comes back to the next op.',
        'operands' => [
            'op1' => 'The start of the `finally`',
            'op2' => 'The value of a `return` that waits, if it is a temporary',
            'result' => 'The note of where to come back to',
        ],
        'example' => 'try { f(); } finally { echo 1; }',
    ],
    'FAST_RET' => [
        'number' => 163,
        'summary' => 'Ends a finally block',
        'text' => 'It goes back to the op after the FAST_CALL that entered the block. If an exception entered it, that'
            . ' goes on outwards.',
        'operands' => [
            'op1' => 'The note that FAST_CALL or the exception left',
            'op2' => 'The `try` around this one, if any',
        ],
        'example' => 'try { f(); } finally { echo 1; }',
    ],
    'DISCARD_EXCEPTION' => [
        'number' => 159,
        'summary' => 'Drops what was pending when a finally block returns',
        'text' => 'A `return` in a `finally` wins over the exception or the earlier `return` that led there. This op'
            . ' releases that exception or value.',
        'operands' => ['op1' => 'The note that FAST_CALL or the exception left'],
        'example' => 'function f() { try { g(); } finally { return 1; } }',
    ],
    'HANDLE_EXCEPTION' => [
        'number' => 149,
        'summary' => 'Finds the handler for an exception',
        'text' => 'When an op throws, the engine goes on at this one. It releases unfinished calls and live'
            . ' temporaries, and then enters a `catch` or `finally`, or leaves the function.',
        'whyNoExample' => 'The engine keeps this op for itself, outside every body.',
    ],
    'BEGIN_SILENCE' => [
        'number' => 57,
        'summary' => 'Starts an expression under @',
        'text' => 'It saves the level of `error_reporting`, and lowers it to fatal errors. An error handler is still'
            . ' called.',
        'operands' => ['result' => 'The saved level'],
        'example' => 'echo @$a[\'key\'];',
    ],
    'END_SILENCE' => [
        'number' => 58,
        'summary' => 'Ends an expression under @',
        'text' => 'It puts back the level of `error_reporting`, unless the expression has raised it by itself.',
        'operands' => ['op1' => 'The saved level'],
        'example' => 'echo @$a[\'key\'];',
    ],
    'ASSERT_CHECK' => [
        'number' => 151,
        'summary' => 'Skips an assert() while assertions are off',
        'text' => 'With `zend.assertions=0` it jumps past the call, so the arguments are not evaluated. With -1 the'
            . ' compiler leaves out both this op and the call.',
        'operands' => [
            'op2' => 'Where to go if assertions are off',
            'result' => 'True after the jump, if the code uses the value',
        ],
        'example' => 'assert($a > 0);',
    ],
    'EXIT' => [
        'number' => 79,
        'summary' => 'Ends the script',
        'text' => 'An int is the exit status, and any other value is printed. No `catch` or `finally` runs. From PHP'
            . ' 8.4 on, `exit` is an ordinary call of a function.',
        'operands' => ['op1' => 'The status or the message, if any'],
        'example' => 'exit(1);',
        'until' => '8.3',
    ],
];
