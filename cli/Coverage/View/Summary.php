<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Console;
use Vld\Cli\Coverage\BodyCoverage;
use Vld\Cli\Coverage\FileCoverage;
use Vld\Cli\Coverage\Share;
use Vld\Cli\Coverage\Totals;

/** Coverage for people: the places that were missed, and then a row for each file, so that the total comes last. */
final class Summary
{
    public function __construct(private Table $table)
    {
    }

    /**
     * @param list<FileCoverage> $files
     * @return list<string> its sections
     */
    public function sections(array $files): array
    {
        $gaps = implode(array_map([self::class, 'gapsOfFile'], $files));
        $rows = array_map(static fn (FileCoverage $file): array => self::row(new Totals($file), $file->name), $files);
        return [
            ...($gaps === '' ? [] : [$this->table->title('What the run left out:') . $gaps]),
            $this->table->render(['lines', '', 'branches', '', ''], $rows, self::row(new Totals(...$files), 'in all')),
        ];
    }

    /** @return list<string> */
    private static function row(Totals $totals, string $name): array
    {
        $cells = static fn (Share $share): array => ["$share->covered of $share->total", $share->percentage()];
        return [...$cells($totals->lines), ...$cells($totals->branches), $name];
    }

    private static function gapsOfFile(FileCoverage $file): string
    {
        $name = Console::escape($file->name);
        if ($file->lineShare()->covered === 0) {
            return "$name: none of it ran\n";
        }
        $gaps = [];
        foreach ($file->bodies as $body) {
            foreach (self::gapsOfBody($body) as [$first, $last, $what]) {
                $place = $first === $last ? $first : "$first-$last";
                $gaps[$first][] = "$name:$place: " . Console::escape($file->title($body) . ": $what") . "\n";
            }
        }
        ksort($gaps);
        return implode(array_merge(...array_values($gaps)));
    }

    /** @return list<array{int, int, string}> the first and last line of each, and what is the matter there */
    private static function gapsOfBody(BodyCoverage $body): array
    {
        if ($body->count === 0 && !array_filter($body->lines)) {
            return $body->lines === [] ? [] : [[$body->firstLine, $body->lastLine, 'never ran']];
        }
        [$gaps, $first] = [[], null];
        foreach ($body->lines as $line => $count) {
            $first = $count > 0 ? null : $first ?? $line;
            if ($first !== null) {
                $gaps[$first] = [$first, $line, 'not run'];
            }
        }
        // The branches on a line that did not run go without saying.
        foreach ($body->branches as $line => $branches) {
            $missed = array_filter($branches, static fn (array $branch): bool => $branch['count'] === 0);
            if ($missed !== [] && ($body->lines[$line] ?? 1) > 0) {
                $share = count($missed) > 1 ? sprintf(' (%d of %d branches)', count($missed), count($branches)) : '';
                $gaps[$line] = [$line, $line, 'never taken: ' . implode(', ', array_column($missed, 'label')) . $share];
            }
        }
        return array_values($gaps);
    }
}
