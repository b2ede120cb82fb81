<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

use Vld\Cli\Failure;
use Vld\Cli\Options\Shared;
use Vld\Cli\Report\Skeleton;

/** The job that gives the DOT view of an input, or nothing if the filters leave none of its bodies. */
final class GraphJob
{
    /**
     * @param array<string, bool|int|string> $options as for Vld\render_file()
     * @param int|null $maxEdges the most that Graphviz will be asked to lay out; null if it will not be asked
     */
    public function __construct(private array $options, private ?int $maxEdges)
    {
    }

    public static function tooLarge(string $name, string $reason): Failure
    {
        return new Failure(
            "the graph of $name is too large to lay out: $reason",
            "Choose one function with --only=NAME; 'vld dump' shows the names.",
            'Or write a .dot file, which has no limit, and lay it out yourself.',
        );
    }

    public function __invoke(Source $source): ?string
    {
        // Records take far more memory than DOT text, so they are made only when there is something to decide.
        if ($this->maxEdges !== null || Shared::hasFilters($this->options)) {
            $records = $source->inspect($this->options + ['max_paths' => 0]);
            $bodies = array_filter($records, static fn (array $record): bool => $record['type'] === 'body');
            if ($bodies === []) {
                return null;
            }
            $edges = array_sum(array_map([Skeleton::class, 'edgeCount'], $bodies));
            if ($edges > ($this->maxEdges ?? $edges)) {
                throw self::tooLarge($source->name, "it has $edges edges, and the limit is $this->maxEdges");
            }
        }
        return $source->render($this->options + ['view' => 'dot']);
    }
}
