<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** How many of the lines, branches or bodies that count were covered. */
final class Share
{
    public function __construct(public int $covered = 0, public int $total = 0)
    {
    }

    /** @param array<int> $counts how often each thing ran */
    public static function of(array $counts): self
    {
        return new self(count(array_filter($counts)), count($counts));
    }

    public function plus(self $other): self
    {
        return new self($this->covered + $other->covered, $this->total + $other->total);
    }

    /**
     * From 0 to 1. It is rounded down, so that 1 means all, and no figure seems to reach a threshold that it misses.
     * Where there is nothing to cover, nothing is missed.
     */
    public function rate(int $decimals): float
    {
        $scale = 10 ** $decimals;
        return $this->total === 0 ? 1.0 : floor($this->covered * $scale / $this->total) / $scale;
    }

    public function percentage(int $decimals = 1): string
    {
        return $this->total === 0 ? '-' : number_format(100 * $this->rate($decimals + 2), $decimals) . '%';
    }
}
