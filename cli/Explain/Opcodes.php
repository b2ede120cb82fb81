<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

/** Every opcode of every PHP that we support. The command, the manual and the report all take their text from here. */
final class Opcodes
{
    /** The files in opcodes/, with their titles. */
    private const GROUPS = [
        'operators' => 'Arithmetic, comparisons and strings',
        'variables' => 'Variables and constants',
        'arrays' => 'Arrays and foreach',
        'objects' => 'Objects and their properties',
        'classes' => 'Classes and static properties',
        'control' => 'Jumps and exceptions',
        'calls' => 'Calls',
        'functions' => 'Functions, closures and generators',
        'builtins' => 'Built-in functions with an opcode of their own',
        'other' => "Output, includes and the engine's own ops",
    ];

    /** @return array<string, array<string, Opcode>> by the group's title, and then by name */
    public static function grouped(): array
    {
        $groups = [];
        foreach (self::GROUPS as $file => $title) {
            foreach (require __DIR__ . "/opcodes/$file.php" as $name => $fields) {
                $groups[$title][$name] = new Opcode($name, ...$fields);
            }
        }
        return $groups;
    }

    /** @return array<string, Opcode> by name */
    public static function all(): array
    {
        return array_merge(...array_values(self::grouped()));
    }

    /** The opcode with this name or number. */
    public static function find(string $word): ?Opcode
    {
        $all = self::all();
        return $all[self::spelling($word)] ?? array_column($all, null, 'number')[$word] ?? null;
    }

    /** The name as we spell it: in capitals, and without ZEND_. */
    public static function spelling(string $name): string
    {
        return preg_replace('/^ZEND_/', '', strtoupper($name));
    }
}
