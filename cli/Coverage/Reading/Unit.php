<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

use Vld\Cli\Coverage\Counters;
use Vld\Cli\Coverage\Texts;

/**
 * One `source` record, with the sum of all the `counters` records that have its key.
 *
 * Requests to a server mostly repeat one another. So a line of counters that was seen lately is not decoded again, but
 * only counted, and is added that many times later.
 */
final class Unit
{
    private const MAX_REMEMBERED_LINES = 64;

    /** @var array<string, array<string, mixed>> the descriptions of its bodies, by id */
    public array $bodies;

    /** @var array<string, true> of the recordings that have it */
    public array $folders = [];

    /** Of the recordings that have it, the first by name. Null for code that no run loaded. */
    public ?string $recording = null;

    /** @var array<string, array<string, mixed>> by id */
    private array $counters = [];

    /** @var array<string, int> by line: how often it is still to be added */
    private array $repeats = [];

    /** @param array<string, mixed> $source of Shape::SOURCE, with its texts as bytes */
    public function __construct(public array $source)
    {
        $this->bodies = array_column($source['bodies'] ?? [], null, 'id');
    }

    /**
     * @return array<string, array<string, mixed>>|null for add(); null if the line is known to be good
     * @throws BadRecord
     */
    public function check(string $line): ?array
    {
        return isset($this->repeats[$line]) ? null : $this->decode($line);
    }

    /** @param array<string, array<string, mixed>>|null $counters what check() made of the line */
    public function add(string $line, ?array $counters): void
    {
        if (isset($this->repeats[$line])) {
            $this->repeats[$line]++;
            return;
        }
        if (count($this->repeats) >= self::MAX_REMEMBERED_LINES) {
            $this->addRepeats();
        }
        $this->counters = Counters::add($this->counters, $counters ?? $this->decode($line));
        $this->repeats[$line] = 0;
    }

    /** @return array<string, array<string, mixed>> by id, for the bodies that ran */
    public function counters(): array
    {
        $this->addRepeats();
        return $this->counters;
    }

    private function addRepeats(): void
    {
        foreach (array_filter($this->repeats) as $line => $times) {
            $this->counters = Counters::add($this->counters, $this->decode($line), $times);
        }
        $this->repeats = [];
    }

    /** @return array<string, array<string, mixed>> by id, with nothing but integers in them */
    private function decode(string $line): array
    {
        $record = Shape::decode($line, Shape::COUNTERS);
        $counters = [];
        foreach (str_contains($line, '_base64"') ? Texts::toBytes($record['bodies']) : $record['bodies'] as $body) {
            $description = $this->bodies[$body['id']] ?? null;
            foreach (['lines', 'branches'] as $field) {
                $expected = count($description[$field] ?? []);
                if ($description === null || count($body[$field] ?? []) !== $expected) {
                    throw new BadRecord('these counters do not fit their source record');
                }
            }
            $callers = [];
            foreach ($body['callers'] ?? [] as $caller) {
                $key = Counters::callerKey($caller);
                $callers[$key] = ($callers[$key] ?? 0) + $caller['calls'];
            }
            $counters[$body['id']] = ['callers' => $callers, 'calls' => $body['calls'] ?? 0];
            foreach (['lines', 'branches', 'blocks', 'edges', 'steps', 'work', 'builtins'] as $field) {
                $counters[$body['id']][$field] = $body[$field] ?? [];
            }
        }
        return $counters;
    }
}
