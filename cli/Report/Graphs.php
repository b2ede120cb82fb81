<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Failure;
use Vld\Cli\Graphviz;

/**
 * Lays out the graphs of one file's bodies, many to a run of Graphviz.
 *
 * @phpstan-import-type Layout from Skeleton
 * @phpstan-import-type PageBody from Packer
 */
final class Graphs
{
    /** Graphviz's time grows much faster than a graph, and a larger one cannot be read in a pane. */
    public const MAX_EDGES = 1000;

    /** A run has time for this many even in the worst graphs. */
    private const EDGES_PER_RUN = 2000;
    private const SECONDS_PER_RUN = 60;

    /** @throws Failure unless Graphviz works, so that a graph that it fails on later can be put down to that graph */
    public static function require(): void
    {
        try {
            Graphviz::draw('digraph { a -> b }', 'plain', self::SECONDS_PER_RUN);
        } catch (Failure $failure) {
            throw new Failure($failure->getMessage(), ...$failure->advice, ...['Or add --no-graphs.']);
        }
    }

    /**
     * @param array<int, PageBody> $bodies
     * @return array<int, Layout|string> for each body, its layout or why it has none
     */
    public static function layOut(array $bodies): array
    {
        [$layouts, $batches, $edgesSoFar] = [[], [], 0];
        foreach ($bodies as $place => $body) {
            $edges = Skeleton::edgeCount($body);
            if ($edges > self::MAX_EDGES) {
                $layouts[$place] = "This graph has $edges edges, and a report holds those of up to "
                    . self::MAX_EDGES . '.';
            } else {
                $edgesSoFar += $edges;
                $batches[intdiv($edgesSoFar, self::EDGES_PER_RUN)][$place] = new Skeleton($body);
            }
        }
        foreach ($batches as $batch) {
            $layouts += self::run($batch);
        }
        return $layouts;
    }

    /**
     * @param non-empty-array<int, Skeleton> $skeletons
     * @return array<int, Layout|string>
     */
    private static function run(array $skeletons): array
    {
        $dot = implode(array_map(static fn (Skeleton $skeleton): string => $skeleton->dot(), $skeletons));
        try {
            $plain = Graphviz::draw($dot, 'plain', self::SECONDS_PER_RUN, ['-y']);
        } catch (Failure) {
            $plain = null;
        }
        $results = explode("\nstop\n", $plain ?? '', -1);
        if (count($results) === count($skeletons)) {
            $read = static fn (Skeleton $skeleton, string $result): array => $skeleton->layout($result);
            return array_combine(array_keys($skeletons), array_map($read, $skeletons, $results));
        }
        if (count($skeletons) === 1) {
            return [array_key_first($skeletons) => 'Graphviz failed on this graph, or took too long.'];
        }
        // One bad graph must not cost the others theirs.
        [$first, $second] = array_chunk($skeletons, intdiv(count($skeletons) + 1, 2), true);
        return self::run($first) + self::run($second);
    }
}
