<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Input\Source;

/** The job that compiles an input and packs it for the report. */
final class PackJob
{
    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $withGraphs)
    {
    }

    public function __invoke(Source $source): ?string
    {
        return Packer::pack(
            $source->name,
            $source->text(),
            $source->inspect($this->options),
            $this->withGraphs ? $source->render(['view' => 'dot'] + $this->options) : null,
            GraphCommandLine::input($source),
        );
    }
}
