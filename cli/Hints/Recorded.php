<?php

declare(strict_types=1);

namespace Vld\Cli\Hints;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Merge;
use Vld\Cli\Coverage\MergedFile;
use Vld\Cli\Failure;
use Vld\Cli\Input\Source;

/**
 * How often the lines of the inputs ran, as recordings tell it.
 *
 * @phpstan-import-type Hint from Finder
 */
final class Recorded
{
    /** Whether a count says how often a line ran, and not just whether. */
    public bool $isExact;

    public bool $hasProblems;

    /** @var array<string, list<MergedFile>> by the last part of their names */
    private array $files = [];

    /** @param array<string, string> $recordings from RecordingFiles::find() */
    public function __construct(array $recordings, private Console $console)
    {
        $merge = new Merge($console);
        foreach ($recordings as $path => $name) {
            $merge->add($path, $name);
        }
        if (!in_array('branches', $merge->modes(), true)) {
            throw new Failure(
                'no recording says which lines ran',
                'Make one with: vld run --record=counts -o run.jsonl SCRIPT',
            );
        }
        $this->isExact = in_array('counts', $merge->modes(), true);
        $this->hasProblems = $merge->hasProblems();
        foreach ($merge->files() as $file) {
            $this->files[basename($file->name)][] = $file;
        }
    }

    /**
     * @param list<Hint> $hints of this source
     * @return list<Hint> with their `count`, unless the source has changed since it was recorded
     */
    public function addCounts(Source $source, array $hints): array
    {
        $versions = $hints === [] ? [] : $this->versionsOf($source);
        $hash = $versions === [] ? '' : md5($source->text());
        $same = array_filter($versions, static fn (MergedFile $file): bool => ($file->facts['md5'] ?? $hash) === $hash);
        if ($versions !== [] && $same === []) {
            $this->console->error("$source->name has changed since it was recorded, so its hints come last");
            return $hints;
        }
        $lines = $same === [] ? [] : reset($same)->coverage()->lines;
        return array_map(static fn (array $hint): array
            => $hint + ['count' => self::countAt($lines, $hint['loop_line'] ?? $hint['line'])], $hints);
    }

    /**
     * A recording from another checkout knows a file by its path below that folder.
     *
     * @return list<MergedFile> those whose names share most with the source's path
     */
    private function versionsOf(Source $source): array
    {
        $byLength = [];
        foreach ($this->files[basename($source->path ?? '')] ?? [] as $file) {
            if ($file->file === $source->path) {
                $byLength[PHP_INT_MAX][] = $file;
            } elseif (str_ends_with($source->path ?? '', "/$file->name")) {
                $byLength[strlen($file->name)][] = $file;
            }
        }
        return $byLength === [] ? [] : $byLength[max(array_keys($byLength))];
    }

    /**
     * The ops of a statement that spans lines can all belong to an earlier one.
     *
     * @param array<int, int> $lines
     */
    private static function countAt(array $lines, int $line): int
    {
        while ($lines !== [] && $line > 0 && !isset($lines[$line])) {
            $line--;
        }
        return $lines[$line] ?? 0;
    }
}
