<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Reading\Reader;
use Vld\Cli\Coverage\Reading\Recording;
use Vld\Cli\Coverage\Reading\StoredRecords;
use Vld\Cli\Coverage\Reading\Unit;
use Vld\Cli\Failure;

/**
 * Adds up recordings.
 *
 * While they are read, counters are only added to those of the same unit, so memory follows the size of the code.
 * Units meet as files at the end, when all folders are known. Every choice made then looks at what the recordings
 * hold, and never at the order in which they came.
 */
final class Merge
{
    /** @var array<string, true> `calls`, `branches` and `counts`, where any recording has them */
    private array $modes = [];

    /** Whether each recording of branches has counted them. */
    private bool $isExact = true;

    /** @var array<string, mixed>|null the PHP version and the settings of one of the recordings */
    private ?array $compiler = null;

    /** @var array<string, true> */
    private array $folders = [];

    /** @var array<string, true> the paths that --source gave to the runs */
    private array $sources = [];

    /** @var array<string, Unit> by key */
    private array $units = [];

    /** @var array<string, StoredRecords> by what their code is, wherever it lay */
    private array $stored = [];

    /** @var array<string, array<string, true>> by key of unit: keys of $stored */
    private array $storedKeys = [];

    private Reader $reader;
    private bool $hasProblems = false;

    /** @param string|null $folder in place of each recording's own, for the processes of one run */
    public function __construct(private Console $console, private ?string $folder = null)
    {
        // Merging makes many arrays and no cycles, so a search for those would only cost time.
        gc_disable();
        $this->reader = new Reader(\Closure::fromCallable([$this, 'complain']));
    }

    /** @param string|null $name what messages call the file */
    public function add(string $path, ?string $name = null): void
    {
        $stream = @fopen($path, 'rb');
        if ($stream === false) {
            $this->complain('cannot read ' . ($name ?? $path) . ': ' . Failure::systemReason());
            return;
        }
        foreach ($this->reader->read($stream, $name ?? $path) as $recording) {
            $this->addRecording($recording);
        }
    }

    /** @param string $record the `source` record of a file that no run loaded */
    public function addUnloaded(string $record): void
    {
        $unit = $this->reader->unit($record);
        $this->units[$unit->source['key']] = $unit;
    }

    /** Takes a folder for another checkout of the recorded code. */
    public function addFolder(string $folder): void
    {
        $this->folders[$folder] = true;
    }

    public function isEmpty(): bool
    {
        return $this->compiler === null;
    }

    public function hasProblems(): bool
    {
        return $this->hasProblems;
    }

    /** @return list<string> */
    public function modes(): array
    {
        return array_values(array_filter(
            ['calls', 'branches', 'counts'],
            fn (string $mode): bool => isset($this->modes[$mode]) && ($mode !== 'counts' || $this->isExact),
        ));
    }

    /** @return array{php: string, settings: array<string, string>} */
    public function compiler(): array
    {
        return $this->compiler ?? ['php' => PHP_VERSION, 'settings' => []];
    }

    /** @return list<string> */
    public function sources(): array
    {
        return array_map('strval', array_keys($this->sources));
    }

    /** @return list<string> of all units, as they were recorded */
    public function paths(): array
    {
        return array_column(array_column($this->units, 'source'), 'file');
    }

    public function folders(): Folders
    {
        $byPath = [];
        foreach ($this->units as $unit) {
            $byPath[$unit->source['file']] = [...$byPath[$unit->source['file']] ?? [], ...array_keys($unit->folders)];
        }
        return new Folders(array_map('strval', array_keys($this->folders)), $byPath);
    }

    /** @return list<MergedFile> one for each version of each file, in the order of their names */
    public function files(): array
    {
        $folders = $this->folders();
        ksort($this->units, SORT_STRING);
        $files = [];
        foreach ($this->units as $key => $unit) {
            $path = $folders->move($unit->source['file']);
            $name = $folders->name($path);
            $file = $files["$name\0" . ($unit->source['md5'] ?? '')] ??= new MergedFile($name, $path, $this->modes());
            $keys = array_keys($this->storedKeys[$key] ?? []);
            $file->add($unit, array_combine($keys, array_map(fn (string $key) => $this->stored[$key], $keys)));
        }
        ksort($files, SORT_STRING);
        return array_values($files);
    }

    private function addRecording(Recording $recording): void
    {
        $header = $recording->header;
        $folder = $this->folder ?? $header['folder'] ?? '/';
        $modes = array_fill_keys($header['modes'] ?? [], true);
        $compiler = ['php' => $header['php'], 'settings' => $header['settings'] ?? []];

        $this->folders[$folder] = true;
        $this->modes += $modes;
        $this->isExact = $this->isExact && isset($modes['counts']) === isset($modes['branches']);
        $this->sources += array_fill_keys($header['sources'] ?? [], true);
        // Recordings seldom differ in these. Where they do, any choice will serve that is always the same.
        if ($this->compiler === null || strcmp(serialize($compiler), serialize($this->compiler)) > 0) {
            $this->compiler = $compiler;
        }
        foreach ($recording->units as $key => $unit) {
            $this->units[$key] = $unit;
            $unit->folders[$folder] = true;
            if ($unit->recording === null || strcmp($recording->name, $unit->recording) < 0) {
                $unit->recording = $recording->name;
            }
        }
        foreach ($recording->counters as [$unit, $line, $counters]) {
            $unit->add($line, $counters);
        }
        foreach ($recording->records as $key => $lines) {
            $this->store($recording->units[$key], $folder, $recording->name, $lines);
        }
    }

    /** @param array<int, string> $lines */
    private function store(Unit $unit, string $folder, string $recording, array $lines): void
    {
        $graphs = array_map(static fn (array $body): string => $body['graph'] ?? '', $unit->bodies);
        $path = $unit->source['file'];
        $place = Folders::holds($folder, $path) ? substr($path, strlen($folder)) : $path;
        $key = 'k' . md5(serialize([$place, $unit->source['md5'] ?? $unit->source['key'], $graphs]));

        $records = new StoredRecords($recording, $lines, $graphs);
        if (!isset($this->stored[$key]) || $records->precedes($this->stored[$key])) {
            $this->stored[$key] = $records;
        }
        $this->storedKeys[$unit->source['key']][$key] = true;
    }

    private function complain(string $message): void
    {
        $this->hasProblems = true;
        $this->console->error($message);
    }
}
