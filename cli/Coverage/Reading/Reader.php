<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

use Vld\Cli\Coverage\Texts;

/**
 * Reads the recordings in a stream of JSON Lines, holding one at a time.
 *
 * Most of a recording describes code, and is the same in every request. So a line is decoded only if it has to be: its
 * type and key stand at its start, a source is decoded once for each key, and the records with ops are kept as text.
 */
final class Reader
{
    public const SCHEMA = 2;

    private const START = '/^\{"schema":(\d+),"type":"(\w+)"(?:,"key":"(\w+)")?/';
    private const BYTE_ORDER_MARK = "\xEF\xBB\xBF";

    /** @var array<string, Unit> by key, from all streams */
    private array $units = [];

    private ?Recording $open = null;

    /** The key of the unit that the next body and class records belong to. */
    private ?string $key = null;

    /** @param \Closure(string): void $complain is told of each fault, with its file and line */
    public function __construct(private \Closure $complain)
    {
    }

    /**
     * After a fault it goes on with the next recording, since many requests can share one file.
     *
     * @param resource $stream
     * @return \Generator<Recording> those that are whole
     */
    public function read($stream, string $name): \Generator
    {
        [$schema1, $isLost, $isEmpty] = [new Schema1(), false, true];
        for ($number = 1; ($line = fgets($stream)) !== false; $number++) {
            $line = trim(str_starts_with($line, self::BYTE_ORDER_MARK) ? substr($line, 3) : $line);
            if ($line === '') {
                continue;
            }
            $isEmpty = false;
            try {
                foreach (self::identify($line)['schema'] === 1 ? $schema1->upgrade($line) : [$line] as $line) {
                    ['type' => $type, 'key' => $key] = self::identify($line);
                    $isLost = $isLost && $type !== 'recording';
                    $whole = $isLost ? null : $this->take($line, $type, $key, $name, $number);
                    if ($whole !== null) {
                        yield $whole;
                    }
                }
            } catch (BadRecord $fault) {
                if (!$isLost) {
                    ($this->complain)("$name:$number: {$fault->getMessage()}");
                }
                [$this->open, $isLost] = [null, true];
            }
        }
        if ($isEmpty) {
            ($this->complain)("$name:1: this file is empty, and so no recording");
        }
        $this->abandon($number - 1);
    }

    /** @throws BadRecord */
    public function unit(string $line, ?string $key = null): Unit
    {
        $unit = $this->units[$key ?? ''] ?? null;
        // The same source comes with its text from a request in which no file held it.
        if ($unit !== null && (isset($unit->source['text']) || !str_contains($line, '"text":'))) {
            return $unit;
        }
        $source = Shape::decode($line, Shape::SOURCE);
        $source = str_contains($line, '_base64"') ? Texts::toBytes($source) : $source;
        $unit = $this->units[$source['key']] ??= new Unit($source);
        $unit->source += $source;
        return $unit;
    }

    /** @return array{schema: int, type: string, key: string|null} */
    private static function identify(string $line): array
    {
        if (!str_starts_with($line, '{')) {
            throw BadRecord::noRecording();
        }
        if (preg_match(self::START, $line, $match) === 1 && str_ends_with($line, '}')) {
            $record = ['schema' => (int) $match[1], 'type' => $match[2], 'key' => $match[3] ?? null];
        } else {
            $record = str_starts_with($line, '{"schema"') ? Shape::decode($line) : json_decode($line, true);
        }
        if (!is_int($record['schema'] ?? null) || !is_string($record['type'] ?? null)) {
            throw BadRecord::noRecording();
        }
        if ($record['schema'] > self::SCHEMA) {
            throw new BadRecord("this recording has schema {$record['schema']}, and needs a later release of vld");
        }
        $key = is_string($record['key'] ?? null) ? $record['key'] : null;
        return ['schema' => $record['schema'], 'type' => $record['type'], 'key' => $key];
    }

    /** @return Recording|null the one that this line completes */
    private function take(string $line, string $type, ?string $key, string $name, int $number): ?Recording
    {
        if ($type === 'recording') {
            $this->abandon($number);
            $this->open = new Recording(Texts::toBytes(Shape::decode($line, Shape::HEADER)), $name, $number);
            $this->key = null;
            return null;
        }
        if (!in_array($type, ['source', 'counters', 'body', 'class', 'end'], true)) {
            return null;
        }
        $recording = $this->open ?? throw BadRecord::noRecording();
        if ($type === 'end') {
            $this->open = null;
            return $recording;
        }
        if ($type === 'source') {
            $unit = $this->unit($line, $key);
            $recording->units[$this->key = $unit->source['key']] = $unit;
            return null;
        }
        $unit = $recording->units[$key ?? $this->key ?? '']
            ?? throw new BadRecord('this record has no source record before it');
        if ($type === 'counters') {
            $recording->counters[] = [$unit, $line, $unit->check($line)];
        } else {
            $recording->records[$this->key][$number] = $line;
        }
        return null;
    }

    private function abandon(int $number): void
    {
        if ($this->open !== null) {
            ($this->complain)(
                "{$this->open->name}:$number: the recording that starts on line {$this->open->firstLine} is cut short",
            );
            $this->open = null;
        }
    }
}
