<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * One body's graph from the DOT view, with an empty box in place of each text.
 *
 * The page has the texts already and writes them into the boxes, so Graphviz loads no font and sees no user's text.
 */
final class Outline
{
    /** In pixels, which are Graphviz's points. assets/drawing.js writes by the same measures. */
    private const COLUMN_WIDTH = 6.7;
    private const ROW_HEIGHT = 14;
    private const BOX_PADDING = 6;
    private const LONGEST_LABEL = 24;

    private const MIN_COLUMNS = 20;
    private const MAX_COLUMNS = 26;
    private const MAX_ROWS = 9;

    private const POINTS_PER_INCH = 72;
    private const MARGIN = 16;

    private const EMPTY_LABEL = ' [label=<<table border="0" width="%d" height="%d"><tr><td></td></tr></table>>]';
    private const STATEMENT = '/^\s*g\d+_(?<from>\w+)(?: -> g\d+_(?<to>\w+))?(?<attributes>.*)/m';

    private string $statements = '';

    /** Room for labels doubles Graphviz's time. The page itself can label the two ways out of a plain branch. */
    private bool $placesLabels;

    /** @var array<string, list<int|string|null>> by "from to": each edge's place among the successors, or its label */
    private array $edges = [];

    /**
     * @param string $cluster the body's part of the DOT view
     * @param array<string, mixed> $body its record
     */
    public function __construct(string $cluster, array $body)
    {
        $boxes = self::boxes($body);
        $this->placesLabels = $body['tries'] !== []
            || max(array_map('count', array_column($body['blocks'], 'successors'))) > 2;
        [$node, $successors] = ['', 0];
        preg_match_all(self::STATEMENT, $cluster, $statements, PREG_SET_ORDER);
        foreach ($statements as ['from' => $from, 'to' => $to, 'attributes' => $attributes]) {
            if ($to === '') {
                if (isset($boxes[$from])) {
                    [$node, $successors] = [$from, 0];
                    $this->statements .= "$node $boxes[$node]\n";
                }
            } elseif (str_starts_with($attributes, ' [style=invis')) {
                $this->statements .= "$from -> $to [style=invis]\n";
            } elseif ($from === $node) {
                $label = $body['blocks'][substr($from, 1)]['successors'][$successors]['label'] ?? null;
                $this->addEdge($from, $to, $successors++, $label);
            } else {
                // The view's own edges: from the entry, and from a try to its handlers.
                $label = preg_match('/label=" ?(\w+)"/', $attributes, $match) === 1 ? $match[1] : null;
                $this->addEdge($from, $to, $label, $label);
            }
        }
    }

    public function dot(): string
    {
        $rankGap = $this->placesLabels ? '0.3' : '0.5';
        return "digraph {\ngraph [nodesep=0.25, ranksep=$rankGap]\nedge [arrowsize=0.8]\n"
            . "node [shape=box, fixedsize=true, label=\"\", width=0.8, height=0.28]\n$this->statements}\n";
    }

    /**
     * @param string $plain what `dot -Tplain -y` makes of dot()
     * @return array<string, array<mixed>> the Layout of assets/data.js
     */
    public function layout(string $plain): array
    {
        $layout = [];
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

    private function addEdge(string $from, string $to, int|string|null $meaning, ?string $label): void
    {
        // Edges to one shared exit would lead out of a scrolling pane, so each is a stub.
        $to = $to === 'exit' ? "exit_$from" : $to;
        $this->edges["$from $to"][] = $meaning;
        $this->statements .= "$from -> $to" . ($label === null || !$this->placesLabels ? "\n" : sprintf(
            self::EMPTY_LABEL . "\n",
            (min(strlen($label), self::LONGEST_LABEL) + 1) * self::COLUMN_WIDTH + self::BOX_PADDING,
            self::ROW_HEIGHT,
        ));
    }

    /**
     * @param array<string, mixed> $body
     * @return array<string, string> by node, the attributes that make room for a title and its ops
     */
    private static function boxes(array $body): array
    {
        $ranges = [];
        foreach ($body['blocks'] as $number => $block) {
            $ranges["b$number"] = $block;
        }
        foreach ($body['dead_runs'] as $run) {
            $ranges["d{$run['first_op']}"] = $run;
        }
        return array_map(static function (array $range) use ($body): string {
            $ops = array_slice($body['ops'], $range['first_op'], $range['last_op'] - $range['first_op'] + 1);
            // "did not run" makes for a long title.
            $least = ($range['ran'] ?? true) ? self::MIN_COLUMNS : self::MAX_COLUMNS;
            $columns = max($least, ...array_map('strlen', array_column($ops, 'text')));
            return sprintf(
                '[width=%F, height=%F]',
                (min($columns, self::MAX_COLUMNS) * self::COLUMN_WIDTH + 2 * self::BOX_PADDING) / self::POINTS_PER_INCH,
                ((min(count($ops), self::MAX_ROWS) + 1) * self::ROW_HEIGHT + self::BOX_PADDING) / self::POINTS_PER_INCH,
            );
        }, $ranges);
    }

    /**
     * @param list<string> $inches
     * @return list<int>
     */
    private static function pixels(array $inches, int $offset): array
    {
        return array_map(
            static fn (string $length): int => (int) round((float) $length * self::POINTS_PER_INCH) + $offset,
            $inches,
        );
    }
}
