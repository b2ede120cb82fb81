<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** The figures of some files or bodies, added up. */
final class Totals
{
    public Share $lines;
    public Share $branches;
    public Share $functions;
    public int $complexity = 0;

    public function __construct(Coverage ...$parts)
    {
        $this->lines = $this->branches = $this->functions = new Share();
        foreach ($parts as $part) {
            $this->lines = $this->lines->plus($part->lineShare());
            $this->branches = $this->branches->plus($part->branchShare());
            $this->functions = $this->functions->plus($part->functionShare());
            $this->complexity += $part->complexity;
        }
    }
}
