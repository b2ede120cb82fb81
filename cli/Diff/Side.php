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
        return $this->snapshot($pair->before, $pair) ?? '';
    }

    /** @return string|null null if there is no input, or if the filters leave nothing of it */
    public function snapshot(?Source $source, Pair $pair): ?string
    {
        if ($source === null) {
            return null;
        }
        // Under one name, __FILE__ and __DIR__ are the same on both sides.
        $name = $pair->before?->path ?? $pair->after?->path ?? (string) ($pair->before ?? $pair->after);
        return Snapshot::of($source, $this->options + ($source->isFile ? ['filename' => $name] : []));
    }
}
