<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\Sources;
use Vld\Cli\Worker\Pool;

/**
 * The inputs of two sides, paired by their paths below the folders named.
 *
 * @implements \IteratorAggregate<Pair>
 */
final class Pairs implements \IteratorAggregate, \Countable
{
    /** @param Side|null $foreign the first side, if it needs other workers than those that compare */
    public function __construct(
        private Sources $before,
        private Sources $after,
        private ?Side $foreign,
        private ?int $jobs,
    ) {
    }

    /** @return \Generator<Pair> */
    public function getIterator(): \Generator
    {
        if ($this->foreign === null) {
            yield from $this->byPath();
            return;
        }
        foreach (Pool::map($this->foreign->php, $this->jobs, $this->foreign, $this->byPath()) as $result) {
            /** @var Pair $pair */
            $pair = $result->task;
            $pair->compiledElsewhere = $result->error?->arguments() ?? $result->output;
            yield $pair;
        }
    }

    public function count(): int
    {
        return iterator_count($this->byPath());
    }

    /** @return \Generator<Pair> */
    private function byPath(): \Generator
    {
        [$before, $after] = [$this->before->getIterator(), $this->after->getIterator()];
        while ($before->valid() || $after->valid()) {
            // A folder is walked name by name, so a slash sorts before all else.
            $order = $before->valid() && $after->valid()
                ? strcmp(strtr($before->key(), '/', "\0"), strtr($after->key(), '/', "\0"))
                : ($before->valid() ? -1 : 1);
            yield new Pair($order <= 0 ? $before->current() : null, $order >= 0 ? $after->current() : null);
            if ($order <= 0) {
                $before->next();
            }
            if ($order >= 0) {
                $after->next();
            }
        }
    }
}
