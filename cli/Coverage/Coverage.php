<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/**
 * The lines and branches that count in a stretch of code, with how often each ran. The extension has decided which
 * those are. A count is exact if `counts` was recorded, and otherwise only says whether the thing ran.
 */
abstract class Coverage
{
    /** @var array<int, int> counts by line, in order */
    public array $lines = [];

    /** @var array<int, non-empty-list<array{label: string, count: int}>> by line, in order */
    public array $branches = [];

    public int $complexity = 0;

    public function lineShare(): Share
    {
        return Share::of($this->lines);
    }

    public function branchShare(): Share
    {
        return Share::of(array_column(array_merge(...array_values($this->branches)), 'count'));
    }

    /** Of the functions, methods, hooks and closures, those that were entered. */
    abstract public function functionShare(): Share;
}
