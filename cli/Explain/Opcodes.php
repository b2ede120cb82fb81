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

    private const MOST_SUGGESTIONS = 5;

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

    /** The name as we spell it: in capitals, and without ZEND_. */
    public static function spelling(string $name): string
    {
        return preg_replace('/^ZEND_/', '', strtoupper($name));
    }

    /**
     * The names that differ least from a wrong one. Letters that it merely lacks weigh less than wrong ones, so that
     * a part of a name finds the whole.
     *
     * @return list<string>
     */
    public static function nearest(string $name): array
    {
        $distances = [];
        foreach (array_keys(self::all()) as $known) {
            $distances[$known] = levenshtein(self::spelling($name), $known, 1, 4, 4);
        }
        asort($distances);
        $limit = 2 * min($distances) + 2;
        $near = array_filter($distances, static fn (int $distance): bool => $distance <= $limit);
        return array_slice(array_keys($near), 0, self::MOST_SUGGESTIONS);
    }
}
