<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * One body's graph for Graphviz to lay out, with an empty box in place of each text.
 *
 * The page has the texts already and writes them into the boxes, so Graphviz loads no font and sees no user's text.
 * The nodes are named b3 for block 3, d14 for the dead run from op 14, and entry. A stub is a small node that stands
 * for a faraway target: exit_b3 and b40_b3 are where block 3 goes to the exit and to block 40.
 *
 * @phpstan-import-type PageBody from Packer
 * @phpstan-type Layout array{
 *     size: list<int>,
 *     nodes: array<string, list<int>>,
 *     edges: list<array{string, string, int|string|null, list<int>}>
 * }
 */
final class Skeleton
{
    /** In pixels, which are Graphviz's points. assets/drawing.js writes by the same measures. */
    private const COLUMN_WIDTH = 6.7;
    private const ROW_HEIGHT = 14;
    private const BOX_PADDING = 6;
    private const LONGEST_LABEL = 24;

    private const BOX_COLUMNS = 26;
    private const MAX_ROWS = 9;

    private const POINTS_PER_INCH = 72;
    private const MARGIN = 16;

    private const EMPTY_LABEL = ' [label=<<table border="0" width="%d" height="%d"><tr><td></td></tr></table>>]';

    private string $statements = '';

    /** Room for labels doubles Graphviz's time. The page itself can label the two ways out of a plain branch. */
    private bool $placesLabels;

    /** @var array<string, list<int|string|null>> by "from to": each edge's place among the successors, or its label */
    private array $edges = [];

    /** @param PageBody $body */
    public function __construct(array $body)
    {
        $this->placesLabels = $body['tries'] !== []
            || max(array_map('count', array_column($body['blocks'], 'successors'))) > 2;
        $this->addEdge('entry', 'b0', null, null);
        $this->addBlocks($body);
        $this->addHandlers($body);
        $this->addDeadRuns($body);
    }

    /**
     * @param array{blocks: list<array{successors: list<mixed>, entry?: string}>, dead_runs: list<mixed>} $body
     * @return int the edges in a picture of it: one into each entry, each successor, and one above each dead run
     */
    public static function edgeCount(array $body): int
    {
        return count(array_column($body['blocks'], 'entry')) + count($body['dead_runs'])
            + array_sum(array_map('count', array_column($body['blocks'], 'successors')));
    }

    public function dot(): string
    {
        $rankGap = $this->placesLabels ? '0.3' : '0.5';
        return "digraph {\ngraph [nodesep=0.25, ranksep=$rankGap]\nedge [arrowsize=0.8]\n"
            . "node [shape=box, fixedsize=true, label=\"\", width=0.8, height=0.28]\n$this->statements}\n";
    }

    /**
     * @param string $plain what `dot -Tplain -y` makes of dot()
     * @return Layout as assets/data.js describes it
     */
    public function layout(string $plain): array
    {
        $layout = ['size' => [], 'nodes' => [], 'edges' => []];
        $edges = $this->edges;
        foreach (explode("\n", $plain) as $line) {
            $words = explode(' ', $line);
            if ($words[0] === 'graph') {
                $layout['size'] = self::pixels([$words[2], $words[3]], 2 * self::MARGIN);
            } elseif ($words[0] === 'node') {
                $layout['nodes'][$words[1]] = [
                    ...self::pixels([$words[2], $words[3]], self::MARGIN),
                    ...self::pixels([$words[4], $words[5]], 0),
                ];
            } elseif ($words[0] === 'edge' && !in_array('invis', $words, true)) {
                [, $from, $to, $points] = $words;
                // After the points stand a label and its place, if there is one, then a style and a colour.
                $curve = array_slice($words, 4, 2 * (int) $points);
                $labelAt = array_slice($words, 4 + count($curve) + 1, -2);
                $meaning = array_shift($edges["$from $to"]);
                $layout['edges'][] = [$from, $to, $meaning, self::pixels([...$curve, ...$labelAt], self::MARGIN)];
            }
        }
        return $layout;
    }

    /** @param PageBody $body */
    private function addBlocks(array $body): void
    {
        $stubs = array_flip($body['packed_ops']['stubs']);
        $edgeNumber = 0;
        foreach ($body['blocks'] as $number => $block) {
            $this->addBox("b$number", $block);
        }
        foreach ($body['blocks'] as $number => $block) {
            foreach ($block['successors'] as $place => $successor) {
                // Edges to one shared exit would lead out of a scrolling pane, so each of those ends in a stub.
                $isStub = isset($stubs[$edgeNumber++]) || $successor['block'] === null;
                $target = $successor['block'] === null ? 'exit' : "b{$successor['block']}";
                $node = $isStub ? "{$target}_b$number" : $target;
                $this->addEdge("b$number", $node, $place, $successor['label'] ?? null);
            }
        }
    }

    /**
     * An exception can come from any op of a try. Its edge is drawn from the first block.
     *
     * @param PageBody $body
     */
    private function addHandlers(array $body): void
    {
        $blocks = $body['blocks'];
        $blockStartingAt = array_flip(array_column($blocks, 'first_op'));
        foreach ($body['tries'] as $try) {
            foreach (['catch' => 'catch_op', 'exception' => 'finally_op'] as $label => $field) {
                $handler = $blockStartingAt[$try[$field] ?? -1] ?? null;
                if ($handler !== null && isset($blocks[$handler]['entry'])) {
                    $from = array_key_first(array_filter(
                        $blocks,
                        static fn (array $block): bool => $block['last_op'] >= $try['try_op'],
                    ));
                    $this->addEdge("b$from", "b$handler", $label, $label);
                }
            }
        }
    }

    /**
     * Nothing leads to a dead run, but it belongs below what it follows.
     *
     * @param PageBody $body
     */
    private function addDeadRuns(array $body): void
    {
        $nodeEndingAt = [];
        foreach ($body['blocks'] as $number => $block) {
            $nodeEndingAt[$block['last_op']] = "b$number";
        }
        foreach ($body['dead_runs'] as $run) {
            $nodeEndingAt[$run['last_op']] = $node = "d{$run['first_op']}";
            $this->addBox($node, $run);
            $this->statements .= $nodeEndingAt[$run['first_op'] - 1] . " -> $node [style=invis]\n";
        }
    }

    /** @param array{first_op: int, last_op: int} $range the ops that it has room for, below a title */
    private function addBox(string $node, array $range): void
    {
        $rows = min($range['last_op'] - $range['first_op'] + 1, self::MAX_ROWS) + 1;
        $this->statements .= sprintf(
            "$node [width=%F, height=%F]\n",
            (self::BOX_COLUMNS * self::COLUMN_WIDTH + 2 * self::BOX_PADDING) / self::POINTS_PER_INCH,
            ($rows * self::ROW_HEIGHT + self::BOX_PADDING) / self::POINTS_PER_INCH,
        );
    }

    private function addEdge(string $from, string $to, int|string|null $meaning, ?string $label): void
    {
        $this->edges["$from $to"][] = $meaning;
        $this->statements .= "$from -> $to" . ($label === null || !$this->placesLabels ? "\n" : sprintf(
            self::EMPTY_LABEL . "\n",
            (min(strlen($label), self::LONGEST_LABEL) + 1) * self::COLUMN_WIDTH + self::BOX_PADDING,
            self::ROW_HEIGHT,
        ));
    }

    /**
     * @param list<string> $inches
     * @return list<int>
     */
    private static function pixels(array $inches, int $offset): array
    {
        $pixels = [];
        foreach ($inches as $length) {
            $pixels[] = (int) ((float) $length * self::POINTS_PER_INCH + $offset + 0.5);
        }
        return $pixels;
    }
}
