<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'NEW' => [
        'number' => 68,
        'summary' => 'Creates an object, and prepares the call of its constructor',
        'text' => 'The arguments are sent next, and DO_FCALL runs the constructor. If there is neither a constructor'
            . ' nor an argument, that DO_FCALL is stepped over.',
        'operands' => ['op1' => 'The class', 'extra' => 'The number of arguments', 'result' => 'The object'],
        'example' => '$point = new Point($x);',
    ],
    'CLONE' => [
        'number' => 110,
        'summary' => 'Copies an object',
        'text' => 'The copy is shallow: properties that hold objects share them. `__clone()` is then called on the'
            . ' copy, if the class has it.',
        'operands' => ['op1' => 'The object', 'result' => 'The copy'],
        'example' => '$b = clone $a;',
    ],
    'INSTANCEOF' => [
        'number' => 138,
        'summary' => 'Tests whether a value is an object of a class',
        'text' => 'Subclasses and interfaces count. It never autoloads, since a class that is not loaded can have no'
            . ' objects.',
        'operands' => ['op1' => 'The value', 'op2' => 'The class', 'result' => 'A bool'],
        'example' => '$b = $a instanceof Countable;',
    ],
    'FETCH_THIS' => [
        'number' => 184,
        'summary' => 'Gives $this as a value',
        'text' => 'Ops on properties and methods reach `$this` by themselves, so this one appears where the object is'
            . ' passed, returned or stored. Without an object it throws an Error.',
        'operands' => ['result' => 'The object'],
        'example' => 'class A { function f() { return $this; } }',
    ],
    'ISSET_ISEMPTY_THIS' => [
        'number' => 186,
        'summary' => 'Tests $this with isset() or empty()',
        'text' => '`$this` is no ordinary variable, and has no slot. The op asks whether the running code has an'
            . ' object.',
        'operands' => ['extra' => '`isset` or `empty`', 'result' => 'A bool'],
        'example' => '$f = function () { return isset($this); };',
    ],
    'FETCH_OBJ_R' => [
        'number' => 82,
        'summary' => 'Reads a property',
        'text' => 'It can call `__get()` or a hook. A missing property, or something that is no object, gives a'
            . ' warning and null. The op remembers where the property lies in the last class that it saw.',
        'operands' => ['op1' => 'The object, or `$this`', 'op2' => "The property's name", 'result' => 'The value'],
        'example' => 'echo $a->name;',
    ],
    'FETCH_OBJ_W' => [
        'number' => 85,
        'summary' => 'Finds a property, to write into it or to refer to it',
        'text' => 'A missing property is created, and something that is no object throws an Error. The last step of an'
            . ' assignment is ASSIGN_OBJ instead.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'extra' => '`dim write` or `by reference`: what follows, so that a typed property can be checked',
            'result' => "The property's place",
        ],
        'example' => '$a->items[] = 1;',
    ],
    'FETCH_OBJ_RW' => [
        'number' => 88,
        'summary' => 'Finds a property, to read and then write something in it',
        'text' => 'It is like FETCH_OBJ_W, but a missing property gives a warning.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => "The property's place",
        ],
        'example' => '$a->totals[\'x\'] += 1;',
    ],
    'FETCH_OBJ_IS' => [
        'number' => 91,
        'summary' => 'Reads a property, without a warning',
        'text' => 'It serves `??`, and the inner steps of `isset()` and `empty()`. A class with `__isset()` is asked'
            . ' before `__get()` is called.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => 'The value, or null',
        ],
        'example' => 'echo $a->name ?? \'\';',
    ],
    'FETCH_OBJ_FUNC_ARG' => [
        'number' => 94,
        'summary' => 'Fetches a property as an argument',
        'text' => 'It acts as FETCH_OBJ_W if CHECK_FUNC_ARG found that the callee takes this argument by reference,'
            . ' and as FETCH_OBJ_R otherwise.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => "The value, or the property's place",
        ],
        'example' => 'f($a->name);',
    ],
    'FETCH_OBJ_UNSET' => [
        'number' => 97,
        'summary' => 'Finds a property, to unset something in it',
        'text' => "It gives the property's place as FETCH_OBJ_W does. Something that is no object is passed over"
            . ' without an Error.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => "The property's place",
        ],
        'example' => 'unset($a->items[0]);',
    ],
    'ASSIGN_OBJ' => [
        'number' => 24,
        'summary' => 'Stores a value in a property',
        'text' => 'A typed property checks the value, and may convert it. The op can call `__set()` or a hook, and'
            . ' throws an Error on something that is no object.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'data' => 'The value',
            'result' => 'The value, if the code uses it',
        ],
        'example' => '$a->name = $b;',
    ],
    'ASSIGN_OBJ_OP' => [
        'number' => 28,
        'summary' => 'Changes a property with an operator such as +=',
        'text' => 'A plain property is changed where it is. With magic methods or hooks, it is read and then written.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'extra' => 'The operator',
            'data' => 'The right operand',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$a->total += $b;',
    ],
    'ASSIGN_OBJ_REF' => [
        'number' => 32,
        'summary' => 'Makes a property a reference to a variable',
        'text' => 'If the property has a type, the reference takes that on, and every later write through it is'
            . ' checked.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'data' => 'The variable',
            'result' => 'The value, if the code uses it',
        ],
        'example' => '$a->name = &$b;',
    ],
    'PRE_INC_OBJ' => [
        'number' => 132,
        'summary' => 'Adds one to a property, and gives the new value',
        'text' => 'It also serves `$a->n++` where the value is not needed. A property of type int throws a TypeError'
            . ' instead of overflowing into a float.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$b = ++$a->n;',
    ],
    'PRE_DEC_OBJ' => [
        'number' => 133,
        'summary' => 'Takes one from a property, and gives the new value',
        'text' => 'It also serves `$a->n--` where the value is not needed. A property of type int throws a TypeError'
            . ' instead of overflowing into a float.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$b = --$a->n;',
    ],
    'POST_INC_OBJ' => [
        'number' => 134,
        'summary' => 'Adds one to a property, and gives the old value',
        'text' => 'It copies the value, and then changes the property as PRE_INC_OBJ does.',
        'operands' => ['op1' => 'The object, or `$this`', 'op2' => "The property's name", 'result' => 'The old value'],
        'example' => '$b = $a->n++;',
    ],
    'POST_DEC_OBJ' => [
        'number' => 135,
        'summary' => 'Takes one from a property, and gives the old value',
        'text' => 'It copies the value, and then changes the property as PRE_DEC_OBJ does.',
        'operands' => ['op1' => 'The object, or `$this`', 'op2' => "The property's name", 'result' => 'The old value'],
        'example' => '$b = $a->n--;',
    ],
    'UNSET_OBJ' => [
        'number' => 76,
        'summary' => 'Removes a property',
        'text' => 'A declared property becomes uninitialized, after which reading it calls `__get()` if the class has'
            . ' that. A property that is missing or hidden goes to `__unset()`.',
        'operands' => ['op1' => 'The object, or `$this`', 'op2' => "The property's name"],
        'example' => 'unset($a->name);',
    ],
    'ISSET_ISEMPTY_PROP_OBJ' => [
        'number' => 148,
        'summary' => 'Tests a property with isset() or empty()',
        'text' => 'A property that is missing or hidden goes to `__isset()`. Something that is no object has no'
            . ' property that is set.',
        'operands' => [
            'op1' => 'The object, or `$this`',
            'op2' => "The property's name",
            'extra' => '`isset` or `empty`',
            'result' => 'A bool',
        ],
        'example' => '$b = isset($a->name);',
    ],
];
