<?php

declare(strict_types=1);

namespace Vld\Cli\Hints;

use Vld\Cli\Input\Source;
use Vld\Cli\Options\Shared;

/** The job that finds the hints and declarations of one input. */
final class HintsJob
{
    private bool $hasMatched;

    /** @param array<string, bool|int|string> $options as for Vld\find_hints() */
    public function __construct(private array $options)
    {
        $this->hasMatched = !Shared::hasFilters($options);
    }

    /** @return string serialized: the records, and whether the filters have left anything of any input so far */
    public function __invoke(Source $source): string
    {
        $records = Finder::find($source, $this->options);
        $this->hasMatched = $this->hasMatched || $source->inspect($this->options + ['max_paths' => 0]) !== [];
        return serialize([$records, $this->hasMatched]);
    }
}
