<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

use Vld\Cli\Failure;

/** The body and class records that one recording has for one unit. They stay text until a view needs their ops. */
final class StoredRecords
{
    /**
     * @param array<int, string> $lines by their number in the file
     * @param array<string, string> $graphs of the bodies, by id
     */
    public function __construct(private string $recording, private array $lines, public array $graphs)
    {
    }

    /** One set is enough for each unit. Which one is kept must not depend on the order in which they are read. */
    public function precedes(self $other): bool
    {
        return array_values($this->lines) < array_values($other->lines);
    }

    /**
     * @return \Generator<array<string, mixed>>
     * @throws Failure
     */
    public function decode(): \Generator
    {
        foreach ($this->lines as $number => $line) {
            try {
                $record = Shape::decode($line, ['type' => 'string']);
                if ($record['type'] === 'body') {
                    Shape::check($record, Shape::BODY_RECORD + ['id' => 'string']);
                    Shape::checkBlocks($record);
                } else {
                    Shape::check($record, Shape::CLASS_RECORD);
                }
            } catch (BadRecord $fault) {
                throw new Failure("$this->recording:$number: {$fault->getMessage()}");
            }
            yield $record;
        }
    }
}
