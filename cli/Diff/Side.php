<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\Source;
use Vld\Cli\Worker\Php;

/** How one side of a diff is compiled. As a job, it compiles the first input of a pair for another PHP to compare. */
final class Side
{
    /**
     * @param array<string, bool|int|string> $options as for Vld\inspect_file()
     * @param string $note what follows a file's name to tell this side from the other
     */
    public function __construct(public Php $php, public array $options, public string $note)
    {
    }

    public function __invoke(Pair $pair): string
    {
        return serialize($this->units($pair->before, $pair));
    }

    /** @return list<Unit> */
    public function units(?Source $source, Pair $pair): array
    {
        // Under one name, __FILE__ and __DIR__ are the same on both sides.
        $name = $pair->before?->path ?? $pair->after?->path ?? (string) ($pair->before ?? $pair->after);
        $options = $this->options + ['max_paths' => 0] + ($source?->isFile ? ['filename' => $name] : []);
        $records = $source?->inspect($options) ?? [];
        usort($records, static fn (array $one, array $other): int => $one['line_start'] <=> $other['line_start']);
        return array_map(static fn (array $record): Unit => new Unit($record), $records);
    }
}
