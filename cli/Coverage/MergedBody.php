<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/**
 * One body, with the sum of its counters from all recordings.
 *
 * One source can compile to several graphs, as in two versions of PHP. Lines and calls mean the same in each of them,
 * and are added up. Blocks and branches do not, and are kept apart.
 */
final class MergedBody
{
    private const OF_ANY_GRAPH = ['lines' => 0, 'calls' => 0, 'callers' => 0, 'work' => 0, 'builtins' => 0];
    private const OF_ONE_GRAPH = ['branches' => 0, 'blocks' => 0, 'edges' => 0, 'steps' => 0];

    /** @var array<string, mixed> those OF_ANY_GRAPH, with `lines` by line and `callers` by Counters::callerKey() */
    public array $counters = [];

    /** @var list<array<string, int|string>> as in records, once Callers has been at work */
    public array $callers = [];

    /** @var array<string, array{description: array<string, mixed>, counters: array<string, array<int>>}> */
    private array $graphs = [];

    /** @param array<string, mixed> $origin a description of it, from a `source` record */
    public function __construct(public array $origin)
    {
    }

    /**
     * @param array<string, mixed> $description
     * @param array<string, mixed> $counters none if it never ran
     */
    public function add(array $description, array $counters): void
    {
        $zeros = static fn (string $field): array => array_fill(0, count($description[$field] ?? []), 0);
        $counters += ['lines' => $zeros('lines'), 'branches' => $zeros('branches')];
        $counters['lines'] = array_combine($description['lines'] ?? [], $counters['lines']);
        $this->counters = Counters::add($this->counters, array_intersect_key($counters, self::OF_ANY_GRAPH));
        ksort($this->counters['lines']);

        if (isset($description['graph'])) {
            $graph = &$this->graphs[$description['graph'] . '/' . count($counters['branches'])];
            $graph ??= ['description' => $description, 'counters' => []];
            $graph['counters'] = Counters::add($graph['counters'], array_intersect_key($counters, self::OF_ONE_GRAPH));
        }
    }

    /**
     * @return list<array{description: array<string, mixed>, counters: array<string, array<int>>}> first the one that
     *     the views show, which is the one of which most ran
     */
    public function graphs(): array
    {
        $merit = static fn (array $graph): array => [
            Share::of($graph['counters']['branches'])->covered,
            Share::of($graph['counters']['blocks'] ?? [])->covered,
            "graph {$graph['description']['graph']}",
        ];
        $graphs = $this->graphs;
        usort($graphs, static fn (array $a, array $b): int => $merit($b) <=> $merit($a));
        return $graphs;
    }

    /** @return array<string, mixed> for the extension's `counters` option */
    public function results(): array
    {
        $graph = $this->graphs()[0] ?? null;
        return ($graph === null ? [] : ['graph' => $graph['description']['graph']] + $graph['counters'])
            + ['calls' => $this->counters['calls'] ?? 0, 'callers' => $this->callers];
    }
}
