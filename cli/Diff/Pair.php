<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\Source;

/** Two inputs to compare. One is missing when a file is in only one of two folders. */
final class Pair implements \Stringable
{
    /**
     * What another PHP made of the first input: its snapshot, which is empty if nothing is left of it, or the arguments
     * of an InputError.
     *
     * @var string|array{string, string, int|null}|null
     */
    public string|array|null $compiledElsewhere = null;

    public function __construct(public ?Source $before, public ?Source $after)
    {
    }

    public function __toString(): string
    {
        return implode(' or ', array_unique(array_filter([$this->before, $this->after])));
    }
}
