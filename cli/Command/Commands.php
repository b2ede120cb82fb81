<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Options\UsageError;

/** Finds the subcommands: `vld name` is the class NameCommand in this folder. */
final class Commands
{
    /** The order of the help. A command that is not named here comes last. */
    private const ORDER = ['dump', 'graph', 'report', 'diff', 'dead', 'run', 'coverage', 'hints', 'explain', 'find'];

    /** @return list<string> */
    public static function names(): array
    {
        $names = array_map('strtolower', preg_filter('/^([A-Z][a-z]+)Command\.php$/D', '$1', scandir(__DIR__)));
        return [...array_intersect(self::ORDER, $names), ...array_diff($names, self::ORDER)];
    }

    /** @throws UsageError if there is none of that name */
    public static function named(string $name): Command
    {
        if (!in_array($name, self::names(), true)) {
            throw new UsageError(
                "'$name' is not a command; the commands are " . implode(', ', self::names()),
                ...(realpath($name) === false ? [] : ["To see its opcodes, run: vld dump $name"]),
            );
        }
        $class = __NAMESPACE__ . '\\' . ucfirst($name) . 'Command';
        return new $class();
    }
}
