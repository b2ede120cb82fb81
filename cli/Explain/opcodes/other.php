<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'ECHO' => [
        'number' => 136,
        'summary' => 'Prints a value',
        'text' => 'The value is turned into a string first. It also stands for `print`, for `<?=` and for the text'
            . " outside PHP's tags.",
        'operands' => ['op1' => 'The value'],
        'example' => 'echo $a;',
    ],
    'INCLUDE_OR_EVAL' => [
        'number' => 73,
        'summary' => 'Compiles and runs a file or a string',
        'text' => 'The code shares the variables of the body that holds this op. That is why the optimizer infers no'
            . ' types in such a body.',
        'operands' => [
            'op1' => 'The path, or the code',
            'extra' => '`include`, `include_once`, `require`, `require_once` or `eval`',
            'result' => 'What the code returned, if that is used',
        ],
        'example' => 'require $path;',
    ],
    'OP_DATA' => [
        'number' => 137,
        'summary' => 'Holds a further operand for the op before it',
        'text' => 'An op has room for two operands, and an assignment to an element or property needs three. This op'
            . ' never runs: the one before reads it and steps over it.',
        'operands' => ['op1' => 'The operand'],
        'example' => '$a[$key] = $b;',
    ],
    'NOP' => [
        'number' => 0,
        'summary' => 'Does nothing',
        'text' => 'It is left where an op was dropped but the others had to keep their numbers. The optimizer makes'
            . ' many, and removes them in a later pass.',
        'example' => 'foreach ($list as $item) { goto next; next: }',
    ],
    'TICKS' => [
        'number' => 105,
        'summary' => 'Counts a statement, and calls the tick functions',
        'text' => 'Under `declare(ticks=N)` it follows each statement. Every Nth time it calls what'
            . ' `register_tick_function()` was given.',
        'operands' => ['extra' => 'N'],
        'example' => 'declare(ticks=1); echo $a;',
    ],
    'EXT_STMT' => [
        'number' => 101,
        'summary' => 'Tells debuggers that a statement starts',
        'text' => 'It calls the statement handler of each Zend extension. That is how a debugger steps from line to'
            . ' line.',
        'whyNoExample' => 'The compiler adds it only under `php -e`, or for an extension such as Xdebug.',
    ],
    'EXT_FCALL_BEGIN' => [
        'number' => 102,
        'summary' => 'Tells profilers that a call starts',
        'text' => 'It calls the handler that each Zend extension has for that. It also comes before an `include` or'
            . ' `eval`.',
        'whyNoExample' => 'The compiler adds it only under `php -e`, or for an extension that asks for it.',
    ],
    'EXT_FCALL_END' => [
        'number' => 103,
        'summary' => 'Tells profilers that a call has ended',
        'text' => 'It follows each call that has an EXT_FCALL_BEGIN, and calls the matching handler of each Zend'
            . ' extension.',
        'whyNoExample' => 'The compiler adds it only under `php -e`, or for an extension that asks for it.',
    ],
    'EXT_NOP' => [
        'number' => 104,
        'summary' => 'Does nothing, as a mark for extensions',
        'text' => 'It has the same effect as NOP. Older compilers put it at the start of each function for debuggers.',
        'whyNoExample' => 'No plain source gives it.',
    ],
    'USER_OPCODE' => [
        'number' => 150,
        'summary' => 'Runs the handler that an extension has set for an opcode',
        'text' => "An extension can take over any opcode. Such ops keep their own opcode, but run this one's handler."
            . ' It calls the extension, which can then let the usual handler go on.',
        'whyNoExample' => 'It is only a handler, and no op has it as its opcode.',
    ],
];
