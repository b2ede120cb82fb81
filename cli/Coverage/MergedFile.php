<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Coverage\Reading\StoredRecords;
use Vld\Cli\Coverage\Reading\Unit;
use Vld\Cli\Input\InputError;

/**
 * One version of one file, or one evaluated string, with the sum of what all recordings say of it.
 *
 * Its figures need nothing else. Its ops come from the recordings if they hold any, and otherwise from compiling the
 * source again. Only a worker may call the methods that can compile, since only workers are sure to have the extension.
 */
final class MergedFile implements \Stringable
{
    /** @var array<string, MergedBody> by id */
    public array $bodies = [];

    /** @var array<string, mixed> those of `md5`, `stage`, `from_string` and `text` that its `source` records have */
    public array $facts = [];

    /** Of the recordings that have it, the first by name. Null if no run loaded it. */
    public ?string $recording = null;

    /** @var array<string, StoredRecords> */
    private array $stored = [];

    /** @var list<string> where its source may lie, first of all in the working folder */
    private array $paths;

    /**
     * @param string $name relative to the recordings' folder, if it lies there
     * @param string $file the path that its records have
     * @param list<string> $modes
     */
    public function __construct(public string $name, public string $file, private array $modes)
    {
        $this->paths = [$name === $file ? $file : getcwd() . "/$name"];
    }

    public function __toString(): string
    {
        return $this->name;
    }

    /** @param array<string, StoredRecords> $stored */
    public function add(Unit $unit, array $stored): void
    {
        $this->facts += array_intersect_key($unit->source, ['md5' => 0, 'stage' => 0, 'from_string' => 0, 'text' => 0]);
        $this->paths = array_unique([...$this->paths, $unit->source['file']]);
        $this->recording = min($this->recording ?? $unit->recording, $unit->recording ?? $this->recording);
        $this->stored += $stored;
        ksort($this->stored);
        $counters = $unit->counters();
        foreach ($unit->bodies as $id => $description) {
            ($this->bodies[$id] ??= new MergedBody($description))->add($description, $counters[$id] ?? []);
        }
    }

    public function isEvaluated(): bool
    {
        return $this->facts['from_string'] ?? false;
    }

    /** @return list<MergedBody> in the order of the source */
    public function sortedBodies(): array
    {
        $bodies = $this->bodies;
        usort($bodies, static fn (MergedBody $a, MergedBody $b): int => self::compare($a->origin, $b->origin));
        return $bodies;
    }

    public function coverage(): FileCoverage
    {
        $isExact = in_array('counts', $this->modes, true);
        return new FileCoverage($this->name, array_map(
            static fn (MergedBody $body): BodyCoverage => new BodyCoverage($body, $isExact),
            $this->sortedBodies(),
        ));
    }

    /** The text that ran, if it can be had. Without a hash, it is whatever the file holds now. */
    public function source(): ?string
    {
        foreach (isset($this->facts['text']) ? [] : $this->existingPaths() as $path) {
            $text = @file_get_contents($path);
            if ($text !== false && ($this->facts['md5'] ?? md5($text)) === md5($text)) {
                return $text;
            }
        }
        return $this->facts['text'] ?? null;
    }

    /** Whether this is the version that its name leads to from the working folder. */
    public function isCurrent(): bool
    {
        return in_array($this->paths[0], $this->existingPaths(), true)
            && @md5_file($this->paths[0]) === ($this->facts['md5'] ?? null);
    }

    /** Why source() is null, or may be wrong. */
    public function sourceNote(): ?string
    {
        if ($this->source() !== null) {
            return isset($this->facts['md5']) ? null : 'the recording cannot tell whether the source has changed';
        }
        return $this->existingPaths() === [] ? 'the source is missing' : 'the source has changed since it was recorded';
    }

    /**
     * @param array<string, bool|int|string> $options as for Vld\inspect_file()
     * @return list<array<string, mixed>> its class and body records with the merged results. Where the ops cannot be
     *     had, the bodies come with their figures alone
     * @throws InputError
     */
    public function records(array $options = []): array
    {
        $records = $this->stored === [] || $this->compilesAsRecorded() ? null : $this->storedRecords();
        return $records ?? $this->compile('Vld\inspect_code', $options) ?? array_map(
            fn (MergedBody $body): array => Overlay::apply(Texts::toUtf8(
                ['type' => 'body', 'file' => $this->file] + array_diff_key($body->origin, ['branches' => 0]),
            ), $body, $this->modes),
            $this->sortedBodies(),
        );
    }

    /**
     * @param array<string, bool|int|string> $options as for Vld\render_file()
     * @throws InputError
     */
    public function json(array $options): string
    {
        $records = $this->storedRecords();
        return $records === null
            ? $this->compile('Vld\render_code', ['view' => 'json'] + $options) ?? ''
            : implode(array_map([Texts::class, 'line'], $records));
    }

    /**
     * Compiling gives more than records hold, such as the paths to test, so it is preferred where it gives the graphs
     * that were recorded.
     *
     * @param array<string, bool|int|string> $options as for Vld\render_file()
     * @throws InputError
     */
    public function listing(array $options): string
    {
        $records = $this->stored === [] || $this->compilesAsRecorded() ? null : $this->storedRecords();
        if ($records === null) {
            return $this->compile('Vld\render_code', ['view' => 'listing'] + $options) ?? '';
        }
        try {
            return \Vld\Internal\render_records($records, $this->source(), !empty($options['color']));
        } catch (\ValueError) {
            throw new InputError($this->name, "its ops in $this->recording are damaged");
        }
    }

    /** @return list<string> */
    private function existingPaths(): array
    {
        // A recording is only data, so it must not make us open a URL.
        $exists = static fn (string $path): bool => !str_contains($path, '://') && @is_file($path);
        return $this->isEvaluated() ? [] : array_values(array_filter($this->paths, $exists));
    }

    private function compilesAsRecorded(): bool
    {
        try {
            $line = isset($this->facts['md5']) ? $this->compile('Vld\render_code', ['view' => 'counters']) : null;
        } catch (InputError) {
            return false;
        }
        $graphs = array_column(json_decode(strtok($line ?? '{}', "\n"), true)['bodies'] ?? [], 'graph', 'id');
        foreach ($this->bodies as $id => $body) {
            $recorded = $body->results()['graph'] ?? null;
            if ($recorded !== null && $recorded !== ($graphs[$id] ?? null)) {
                return false;
            }
        }
        return $line !== null;
    }

    /** @param array<string, bool|int|string> $options */
    private function compile(callable $function, array $options): mixed
    {
        $source = $this->source();
        try {
            return $source === null ? null : $function($source, $options + [
                'filename' => $this->file,
                'as_file' => !$this->isEvaluated(),
                'stage' => $this->facts['stage'] ?? 'compiled',
                'record' => implode(',', $this->modes),
                'counters' => array_map(static fn (MergedBody $body): array => $body->results(), $this->bodies),
            ]);
        } catch (\CompileError $error) {
            throw new InputError($this->name, $error->getMessage(), $error->getLine());
        }
    }

    /** @return list<array<string, mixed>>|null null if some bodies have none, and the source can supply them */
    private function storedRecords(): ?array
    {
        [$classes, $bodies] = [[], []];
        foreach ($this->stored as $stored) {
            foreach ($stored->decode() as $record) {
                unset($record['file_base64']);
                $record = array_replace($record, Texts::toUtf8(['file' => $this->file]));
                if ($record['type'] !== 'body') {
                    $classes["{$record['line_start']} {$record['name']}"] ??= $record;
                    continue;
                }
                $body = $this->bodies[$record['id']] ?? null;
                if ($body !== null && ($stored->graphs[$record['id']] ?? '') === ($body->results()['graph'] ?? '')) {
                    $bodies[$record['id']] ??= Overlay::apply($record, $body, $this->modes);
                }
            }
        }
        if (count($bodies) < count($this->bodies) && isset($this->facts['md5']) && $this->source() !== null) {
            return null;
        }
        $records = [...array_values($classes), ...array_values($bodies)];
        usort($records, [self::class, 'compare']);
        return $this->stored === [] ? null : $records;
    }

    /**
     * Top-level code comes first, and whatever holds something else comes before it.
     *
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     */
    private static function compare(array $a, array $b): int
    {
        $place = static fn (array $record): array => [
            $record['kind'] !== 'main',
            $record['line_start'],
            -$record['line_end'],
            ($record['type'] ?? '') !== 'class',
            $record['kind'] === 'closure',
        ];
        return $place($a) <=> $place($b) ?: strcmp($a['id'] ?? $a['name'], $b['id'] ?? $b['name']);
    }
}
