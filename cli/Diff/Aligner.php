<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Failure;
use Vld\Cli\Process;

/** Finds the lines that two versions have in common, with the system's diff. */
final class Aligner
{
    /**
     * One run of diff serves all the comparisons, since starting it costs more than most of them.
     *
     * @param list<array{list<string>, list<string>}> $comparisons
     * @return list<array<int, int>> for each, the line in the second version of each line kept from the first
     */
    public static function align(array $comparisons): array
    {
        $kept = [];
        $files = ['', ''];
        $origins = [[], []];
        foreach ($comparisons as $number => [$before, $after]) {
            [$head, $tail] = self::commonEnds($before, $after);
            $kept[$number] = $head === 0 ? [] : range(0, $head - 1);
            for ($back = $tail; $back > 0; $back--) {
                $kept[$number][count($before) - $back] = count($after) - $back;
            }

            $middles = array_map(
                static fn (array $lines): array => array_slice($lines, $head, count($lines) - $head - $tail, true),
                [$before, $after],
            );
            // Only a line that both versions have can be kept. A number for its text keeps the files short.
            $shared = array_intersect_key(array_flip($middles[0]), array_flip($middles[1]));
            foreach ($middles as $side => $lines) {
                foreach ($lines as $index => $text) {
                    if (isset($shared[$text])) {
                        $files[$side] .= "$number $shared[$text]\n";
                        $origins[$side][] = [$number, $index];
                    }
                }
            }
        }

        foreach (self::keptLines($files, count($origins[0])) as $first => $second) {
            [$number, $index] = $origins[0][$first];
            $kept[$number][$index] = $origins[1][$second][1];
        }
        return $kept;
    }

    /**
     * @template T
     * @param list<T> $before
     * @param list<T> $after
     * @return array{int, int} how many elements are the same at the start, and how many more at the end
     */
    public static function commonEnds(array $before, array $after): array
    {
        [$first, $second] = [count($before), count($after)];
        $most = min($first, $second);
        $head = $tail = 0;
        while ($head < $most && $before[$head] === $after[$head]) {
            $head++;
        }
        while ($head + $tail < $most && $before[$first - $tail - 1] === $after[$second - $tail - 1]) {
            $tail++;
        }
        return [$head, $tail];
    }

    /**
     * @param array{string, string} $files
     * @return \Generator<int, int> the index in each file of each line that is kept
     */
    private static function keptLines(array $files, int $firstLength): \Generator
    {
        $first = $second = 0;
        foreach ($files[0] === $files[1] ? [] : self::hunks($files) as [, $start, $removed, $added]) {
            // A hunk that removes nothing names the line before it.
            while ($first < ($removed === '0' ? (int) $start : $start - 1)) {
                yield $first++ => $second++;
            }
            $first += (int) ($removed ?? 1);
            $second += (int) ($added ?? 1);
        }
        while ($first < $firstLength) {
            yield $first++ => $second++;
        }
    }

    /**
     * @param array{string, string} $files
     * @return list<array{string, string, string|null, string|null}>
     */
    private static function hunks(array $files): array
    {
        if (Process::find('diff') === null) {
            throw new Failure("this needs the program 'diff', which is not on PATH", 'Install the package diffutils.');
        }
        $run = Process::run(['diff', '-U0', '-', '/dev/fd/3'], [0 => $files[0], 3 => $files[1]]);
        if ($run->status !== 1) {
            throw new Failure("diff failed with status $run->status: $run->errors");
        }
        $header = '/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/m';
        preg_match_all($header, $run->output, $hunks, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);
        return $hunks;
    }
}
