<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\InputError;
use Vld\Cli\Options\Shared;

/** The job that gives the diff of a pair of inputs, or nothing if their code is the same. */
final class DiffJob
{
    private bool $hasMatched;

    /** @param bool $skipsCopies whether inputs with the same text need not be compiled */
    public function __construct(
        private Side $before,
        private Side $after,
        private Printer $printer,
        private bool $skipsCopies,
    ) {
        $this->hasMatched = !Shared::hasFilters($after->options);
    }

    public function __invoke(Pair $pair): ?string
    {
        if ($this->skipsCopies && $pair->before?->text() === $pair->after?->text()) {
            return $this->filtersLeaveSome($pair) ? '' : null;
        }

        $before = match (true) {
            is_string($pair->compiledElsewhere) => $pair->compiledElsewhere ?: null,
            is_array($pair->compiledElsewhere) => throw new InputError(...$pair->compiledElsewhere),
            default => $this->before->snapshot($pair->before, $pair),
        };
        $after = $this->after->snapshot($pair->after, $pair);
        if ($before === null && $after === null) {
            return null;
        }
        if ($pair->before === null || $pair->after === null) {
            return $this->printer->title(($pair->before === null ? 'Added' : 'Removed') . ": $pair");
        }
        return $this->printer->file(
            $pair->before . $this->before->note,
            $pair->after . $this->after->note,
            $before,
            $after,
        );
    }

    /** Filters that leave nothing of any input are an error, so copies are compiled until one has a match. */
    private function filtersLeaveSome(Pair $pair): bool
    {
        try {
            return $this->hasMatched = $this->hasMatched || $this->after->snapshot($pair->after, $pair) !== null;
        } catch (InputError) {
            return true;
        }
    }
}
