<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Coverage\Counters;
use Vld\Cli\Coverage\FileCoverage;
use Vld\Cli\Coverage\Share;

/** Where the work was done. Equal figures stay in the order of the source, so that two runs can be compared. */
final class Ranking
{
    private const MOST_ROWS = 20;

    public function __construct(private Table $table)
    {
    }

    /**
     * @param list<FileCoverage> $files
     * @return list<string> the bodies and the lines by the ops that they ran, and the built-in functions by their calls
     */
    public function ofWork(array $files): array
    {
        [$bodies, $lines, $builtins] = [[], [], []];
        foreach ($files as $file) {
            [$work, $titles] = [[], []];
            foreach ($file->bodies as $body) {
                $title = $body->work === [] ? '' : $file->title($body);
                $bodies[] = [array_sum($body->work), "$title    $file->name:$body->firstLine"];
                $titles += array_fill_keys(array_keys($body->work), $title);
                $work = Counters::add($work, $body->work);
                $builtins = Counters::add($builtins, $body->builtins);
            }
            ksort($work);
            foreach ($work as $line => $ops) {
                $lines[] = [$ops, "$file->name:$line    $titles[$line]"];
            }
        }
        ksort($builtins, SORT_STRING);
        $functions = array_map(null, $builtins, array_map('strval', array_keys($builtins)));
        return [
            ...$this->rank('ops run', 'body', $bodies, self::MOST_ROWS),
            ...$this->rank('ops run', 'line', $lines, self::MOST_ROWS),
            ...$this->rank('calls', 'built-in function', $functions, PHP_INT_MAX),
        ];
    }

    /**
     * @param list<FileCoverage> $files
     * @return list<string> the bodies by their calls
     */
    public function ofCalls(array $files): array
    {
        $bodies = [];
        foreach ($files as $file) {
            foreach ($file->bodies as $body) {
                $bodies[] = [$body->calls, "$body->name    $file->name:$body->firstLine"];
            }
        }
        return $this->rank('calls', 'body', $bodies, self::MOST_ROWS);
    }

    /**
     * @param list<array{int, string}> $entries figures with their names
     * @return list<string> a table, unless all figures are 0
     */
    private function rank(string $measure, string $subject, array $entries, int $mostRows): array
    {
        $entries = array_filter($entries, static fn (array $entry): bool => $entry[0] > 0);
        usort($entries, static fn (array $a, array $b): int => $b[0] <=> $a[0]);
        $total = (int) array_sum(array_column($entries, 0));
        $rest = array_splice($entries, min($mostRows, count($entries)));
        if ($rest !== []) {
            $entries[] = [(int) array_sum(array_column($rest, 0)), count($rest) . ' more'];
        }
        $row = static fn (array $entry): array
            => [number_format($entry[0]), (new Share($entry[0], $total))->percentage(), $entry[1]];
        return $entries === []
            ? []
            : [$this->table->render([$measure, '', $subject], array_map($row, $entries), $row([$total, 'in all']))];
    }
}
