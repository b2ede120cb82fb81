<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Input\Source;

/** The job that gives the `source` record of a file that no run loaded, or nothing if the filters leave it out. */
final class UnloadedJob
{
    /** @param array<string, bool|int|string> $options as for Vld\render_file() */
    public function __construct(private array $options)
    {
    }

    public function __invoke(Source $source): string
    {
        return $source->render(['view' => 'counters'] + $this->options);
    }
}
