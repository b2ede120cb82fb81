<?php

// Opcode describes the fields of an entry.

declare(strict_types=1);

return [
    'DECLARE_CLASS' => [
        'number' => 144,
        'summary' => 'Declares a class when the code gets there',
        'text' => 'It links the class to its parent, interfaces and traits, which can autoload them, and makes its'
            . ' name known. A class that the compiler could link by itself needs no op.',
        'operands' => [
            'op1' => "The class's name in lower case",
            'op2' => "Its parent's name in lower case, if it has one",
        ],
        'example' => 'if ($a) { class B extends A {} }',
    ],
    'DECLARE_CLASS_DELAYED' => [
        'number' => 145,
        'summary' => 'Declares a subclass, unless OPcache has done so',
        'text' => 'Cached code must not depend on other files, so OPcache tries to link such a class when it loads the'
            . ' script. This op links it if the parent was not there yet.',
        'operands' => ['op1' => "The class's name in lower case", 'op2' => "Its parent's name in lower case"],
        'example' => 'class B extends A {}',
        'needsOpcache' => true,
    ],
    'DECLARE_ANON_CLASS' => [
        'number' => 146,
        'summary' => 'Gives the class of a `new class`',
        'text' => 'The class is linked the first time that the op runs. Every later time gives the same class, and NEW'
            . ' makes the object.',
        'operands' => [
            'op1' => 'The name that the compiler made up',
            'op2' => "Its parent's name in lower case, if it has one",
            'result' => 'The class',
        ],
        'example' => '$a = new class {};',
    ],
    'FETCH_CLASS' => [
        'number' => 109,
        'summary' => 'Finds a class from a name or an object',
        'text' => 'It can autoload, and throws an Error if there is no such class. Most ops look up a name from the'
            . ' source by themselves, so this one appears where the class is a value.',
        'operands' => [
            'op1' => '`self`, `parent` or `static`, if op2 is absent',
            'op2' => 'A name, or an object',
            'extra' => '`no autoload` and `silent`, for `instanceof`',
            'result' => 'The class',
        ],
        'example' => '$a = new $class();',
    ],
    'FETCH_CLASS_NAME' => [
        'number' => 157,
        'summary' => 'Gives the name for ::class',
        'text' => 'It is needed for an object, for `static`, and for `self` or `parent` where the compiler cannot know'
            . ' the class, as in a trait. Any other `::class` is a literal.',
        'operands' => ['op1' => 'An object, or `self`, `parent` or `static`', 'result' => 'The name'],
        'example' => 'echo $a::class;',
    ],
    'FETCH_CLASS_CONSTANT' => [
        'number' => 181,
        'summary' => 'Reads a class constant or an enum case',
        'text' => 'It can autoload the class, and checks that the constant is visible. A value that is an expression'
            . ' is worked out at its first use. The op remembers what it found.',
        'operands' => ['op1' => 'The class', 'op2' => "The constant's name", 'result' => 'The value'],
        'example' => 'echo Config::LIMIT;',
    ],
    'FETCH_STATIC_PROP_R' => [
        'number' => 173,
        'summary' => 'Reads a static property',
        'text' => 'It can autoload the class. A property that is not declared, not visible or not initialized throws'
            . ' an Error.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => 'The value'],
        'example' => 'echo A::$count;',
    ],
    'FETCH_STATIC_PROP_W' => [
        'number' => 174,
        'summary' => 'Finds a static property, to write into it or to refer to it',
        'text' => 'Unlike the property of an object, a missing one is never created. The last step of an assignment is'
            . ' ASSIGN_STATIC_PROP instead.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'extra' => '`dim write` or `by reference`: what follows, so that a typed property can be checked',
            'result' => "The property's place",
        ],
        'example' => 'A::$items[] = 1;',
    ],
    'FETCH_STATIC_PROP_RW' => [
        'number' => 175,
        'summary' => 'Finds a static property, to read and then write something in it',
        'text' => 'It is like FETCH_STATIC_PROP_W, but a typed property that has no value yet throws an Error.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => "The property's place"],
        'example' => 'A::$totals[\'x\'] += 1;',
    ],
    'FETCH_STATIC_PROP_IS' => [
        'number' => 176,
        'summary' => 'Reads a static property that may be missing',
        'text' => 'It serves `??`, and the inner steps of `isset()` and `empty()`. A missing property gives null, but'
            . ' a missing class still throws an Error.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => 'The value, or null'],
        'example' => 'echo A::$count ?? 0;',
    ],
    'FETCH_STATIC_PROP_FUNC_ARG' => [
        'number' => 177,
        'summary' => 'Fetches a static property as an argument',
        'text' => 'It acts as FETCH_STATIC_PROP_W if CHECK_FUNC_ARG found that the callee takes this argument by'
            . ' reference, and as FETCH_STATIC_PROP_R otherwise.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'result' => "The value, or the property's place",
        ],
        'example' => 'f(A::$count);',
    ],
    'FETCH_STATIC_PROP_UNSET' => [
        'number' => 178,
        'summary' => 'Finds a static property, to unset something in it',
        'text' => "It gives the property's place, from which a later op removes an element or a property.",
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => "The property's place"],
        'example' => 'unset(A::$items[0]);',
    ],
    'ASSIGN_STATIC_PROP' => [
        'number' => 25,
        'summary' => 'Stores a value in a static property',
        'text' => 'A typed property checks the value, and may convert it. A property that is not declared throws an'
            . ' Error.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'data' => 'The value',
            'result' => 'The value, if the code uses it',
        ],
        'example' => 'A::$count = $b;',
    ],
    'ASSIGN_STATIC_PROP_OP' => [
        'number' => 29,
        'summary' => 'Changes a static property with an operator such as +=',
        'text' => 'The property is looked up once, and changed where it is. The new value must fit its type.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'extra' => 'The operator',
            'data' => 'The right operand',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => 'A::$count += $b;',
    ],
    'ASSIGN_STATIC_PROP_REF' => [
        'number' => 33,
        'summary' => 'Makes a static property a reference to a variable',
        'text' => 'If the property has a type, the reference takes that on, and every later write through it is'
            . ' checked.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'data' => 'The variable',
            'result' => 'The value, if the code uses it',
        ],
        'example' => 'A::$count = &$b;',
    ],
    'PRE_INC_STATIC_PROP' => [
        'number' => 38,
        'summary' => 'Adds one to a static property, and gives the new value',
        'text' => 'It also serves `A::$n++` where the value is not needed. A property of type int throws a TypeError'
            . ' instead of overflowing into a float.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$b = ++A::$n;',
    ],
    'PRE_DEC_STATIC_PROP' => [
        'number' => 39,
        'summary' => 'Takes one from a static property, and gives the new value',
        'text' => 'It also serves `A::$n--` where the value is not needed. A property of type int throws a TypeError'
            . ' instead of overflowing into a float.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'result' => 'The new value, if the code uses it',
        ],
        'example' => '$b = --A::$n;',
    ],
    'POST_INC_STATIC_PROP' => [
        'number' => 40,
        'summary' => 'Adds one to a static property, and gives the old value',
        'text' => 'It copies the value, and then changes the property as PRE_INC_STATIC_PROP does.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => 'The old value'],
        'example' => '$b = A::$n++;',
    ],
    'POST_DEC_STATIC_PROP' => [
        'number' => 41,
        'summary' => 'Takes one from a static property, and gives the old value',
        'text' => 'It copies the value, and then changes the property as PRE_DEC_STATIC_PROP does.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class', 'result' => 'The old value'],
        'example' => '$b = A::$n--;',
    ],
    'UNSET_STATIC_PROP' => [
        'number' => 179,
        'summary' => 'Refuses to unset a static property',
        'text' => 'PHP compiles the statement, but a static property cannot be removed. The op finds the class, and'
            . ' then always throws an Error.',
        'operands' => ['op1' => "The property's name", 'op2' => 'The class'],
        'example' => 'unset(A::$count);',
    ],
    'ISSET_ISEMPTY_STATIC_PROP' => [
        'number' => 180,
        'summary' => 'Tests a static property with isset() or empty()',
        'text' => 'A property that is missing or not visible is not set. The class must exist, and can be autoloaded.',
        'operands' => [
            'op1' => "The property's name",
            'op2' => 'The class',
            'extra' => '`isset` or `empty`',
            'result' => 'A bool',
        ],
        'example' => '$b = isset(A::$count);',
    ],
];
