<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

/** What one process or request recorded. It is merged only once it has been read to its end. */
final class Recording
{
    /** @var array<string, Unit> by key */
    public array $units = [];

    /** @var list<array{Unit, string, array<string, array<string, mixed>>|null}> the arguments of Unit::add() */
    public array $counters = [];

    /** @var array<string, array<int, string>> by key of unit: its body and class records, by line of the file */
    public array $records = [];

    /**
     * @param array<string, mixed> $header of Shape::HEADER, with its texts as bytes
     * @param string $name of its file
     */
    public function __construct(public array $header, public string $name, public int $firstLine)
    {
    }
}
