<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

/** Pairs the units of two files, and works out how each pair differs. */
final class Comparison
{
    /**
     * @param list<Unit> $before
     * @param list<Unit> $after
     * @return \Generator<Change> some of which may turn out to change nothing
     */
    public static function changes(array $before, array $after): \Generator
    {
        $groups = [];
        foreach ([1 => $after, 0 => $before] as $side => $units) {
            foreach ($units as $unit) {
                $groups[$unit->key] ??= [[], []];
                $groups[$unit->key][$side][] = $unit;
            }
        }

        $names = $versions = [];
        foreach ($groups as $group) {
            foreach (self::suspects(...$group) as [$first, $second]) {
                $names[] = ($first ?? $second)->name;
                $versions[] = [$first?->lines() ?? new Lines(), $second?->lines() ?? new Lines()];
            }
        }

        $texts = array_map(static fn (array $pair): array => array_column($pair, 'texts'), $versions);
        foreach (Aligner::align($texts) as $number => $kept) {
            yield new Change($names[$number], $versions[$number][0], $versions[$number][1], $kept);
        }
    }

    /**
     * Units of one name, such as the closures of a function, pair off in order: their order is all that tells them
     * apart. Those that are the same at either end are set aside first, so that a new one shifts no other.
     *
     * @param list<Unit> $before
     * @param list<Unit> $after
     * @return list<array{Unit|null, Unit|null}>
     */
    private static function suspects(array $before, array $after): array
    {
        [$head, $tail] = Aligner::commonEnds(array_column($before, 'fingerprint'), array_column($after, 'fingerprint'));
        return array_map(
            null,
            array_slice($before, $head, count($before) - $head - $tail),
            array_slice($after, $head, count($after) - $head - $tail),
        );
    }
}
