<?php

declare(strict_types=1);

namespace Vld\Bench;

/** A table of features by shapes of input. */
final class Matrix
{
    /**
     * @param \Closure(string): array<string, ?Command> $commandsFor the features for a path; null where none applies
     */
    public static function run(Bench $bench, \Closure $commandsFor, int $rounds): void
    {
        $rows = [];
        foreach (Inputs::shapes() as $shape => $path) {
            echo "- $shape: ", Inputs::describe($path), "\n";
            $commands = ['Plain PHP' => Command::php([], self::compiling($path), self::proof($path))]
                + $commandsFor($path);
            $timings = $bench->measure(array_filter($commands), $rounds);
            $floor = reset($timings)->time();
            foreach (array_keys($commands) as $label) {
                $time = isset($timings[$label]) ? $timings[$label]->time() : null;
                $rows[$label] ??= [$label];
                $rows[$label][] = $time === null ? '-' : Table::time($time) . ' (' . Table::ratio($time / $floor) . ')';
            }
        }
        echo "\nPlain PHP is `php -l` for a file, and one process that loads every file for the tree.\n\n";
        Table::print(['Feature', ...array_keys(Inputs::shapes())], array_values($rows));
    }

    /** @return list<string> the arguments that make PHP compile a file or a tree */
    public static function compiling(string $path): array
    {
        return is_dir($path) ? [Command::program('load'), $path] : ['-l', $path];
    }

    private static function proof(string $path): string
    {
        return is_dir($path) ? Proof::PROGRAM : Proof::LINT;
    }
}
