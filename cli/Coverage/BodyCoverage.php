<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** The coverage of one body, and the work that was done in it. */
final class BodyCoverage extends Coverage
{
    public string $name;
    public ?string $class;
    public int $firstLine;
    public int $lastLine;
    public int $calls;

    /** Its calls if those were recorded, and otherwise the count of its first block. */
    public int $count;

    /** @var array<int, int> the ops that ran, by line */
    public array $work;

    /** @var array<string, int> its calls of built-in functions, by name */
    public array $builtins;

    private bool $isTopLevel;

    /** @param bool $isExact whether its counters tell how often, and not just whether */
    public function __construct(MergedBody $body, bool $isExact)
    {
        $origin = $body->origin;
        $graph = $body->graphs()[0] ?? null;
        $count = static fn (int $counter): int => max(0, $isExact ? $counter : min($counter, 1));

        // From PHP 8.4 on, the name of a closure can hold the folder of one checkout. Its line says as much.
        $this->name = $origin['kind'] === 'closure' ? '{closure}' : $origin['name'];
        $this->class = $origin['class'] ?? null;
        [$this->firstLine, $this->lastLine] = [$origin['line_start'], $origin['line_end']];
        $this->isTopLevel = $origin['kind'] === 'main';
        $this->complexity = $graph['description']['complexity'] ?? 0;
        $this->lines = array_map($count, $body->counters['lines']);
        foreach ($graph['description']['branches'] ?? [] as $index => $branch) {
            $this->branches[$branch['line']][] = [
                'label' => $branch['label'] ?? '',
                'count' => $count($graph['counters']['branches'][$index]),
            ];
        }
        ksort($this->branches);
        $this->calls = $body->counters['calls'] ?? 0;
        $this->count = $this->calls ?: $count($graph['counters']['blocks'][0] ?? 0);
        $this->work = $isExact ? $body->counters['work'] ?? [] : [];
        $this->builtins = $isExact ? $body->counters['builtins'] ?? [] : [];
    }

    public function functionShare(): Share
    {
        return Share::of($this->isTopLevel || $this->lines === [] ? [] : [$this->count]);
    }
}
