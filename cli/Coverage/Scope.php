<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Input\Source;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Shared;
use Vld\Cli\Worker\Batch;

/** What --source asks for: only the files below some paths count, and all of them, loaded or not. */
final class Scope
{
    /** @var array<string, string> absolute paths, by what the user wrote */
    private array $paths = [];

    /** @param list<string> $names */
    public function __construct(array $names, private Console $console)
    {
        foreach ($names as $name) {
            // Figures need no source on disk, so a path that is not here can still choose among the recorded ones.
            $absolute = str_starts_with($name, '/') ? $name : getcwd() . '/' . preg_replace('~^(\./+)+~', '', $name);
            $this->paths[$name] = realpath($name) ?: rtrim($absolute, '/');
        }
    }

    /** @throws Failure */
    public function requireOnDisk(): void
    {
        foreach ($this->paths as $name => $path) {
            if (!file_exists($path)) {
                throw new Failure("--source=$name: no such file or folder");
            }
        }
    }

    /** @return array<string, string> vld.only and vld.exclude. Evaluated code is named after the file that has it. */
    public function filters(): array
    {
        $only = implode(',', array_map(
            static fn (string $path): string => is_dir($path)
                ? Shared::patternFor(rtrim($path, '/')) . '/*'
                : Shared::patternFor($path),
            $this->paths,
        ));
        return $only === '' ? [] : ['only' => $only, 'exclude' => "* : eval()'d code"];
    }

    /**
     * Adds the files that no run loaded. They are compiled, and never run.
     *
     * @param array<string, bool|int|string> $options as for Vld\render_file()
     * @throws Failure if a path is neither on disk nor in the recordings
     */
    public function complete(Merge $merge, Batch $batch, array $options): void
    {
        if ($this->isInAnotherCheckout($merge)) {
            $merge->addFolder(getcwd());
        }
        $folders = $merge->folders();
        $recorded = array_map([$folders, 'move'], $merge->paths());
        foreach ($this->paths as $name => $path) {
            if (!file_exists($path) && !self::holdsAny($folders->move($path), $recorded)) {
                throw new Failure("--source=$name: no such file or folder, here or in the recordings");
            }
        }

        $isRecorded = array_flip($recorded);
        $unloaded = array_filter(
            $this->filesOnDisk(),
            static fn (Source $source): bool => !isset($isRecorded[$folders->move($source->path ?? $source->name)]),
        );
        foreach ($batch->run(new UnloadedJob($options), $unloaded) as $result) {
            if ($result->hasText()) {
                $merge->addUnloaded($result->output);
            }
        }
    }

    /** @return list<string> in the recordings' common folder: the paths given, or else those given to the runs */
    public function paths(Merge $merge): array
    {
        $paths = array_unique(array_map([$merge->folders(), 'move'], $this->paths ?: $merge->sources()));
        sort($paths, SORT_STRING);
        return $paths;
    }

    /**
     * @param list<MergedFile> $files
     * @return list<MergedFile>
     */
    public function select(array $files, Merge $merge): array
    {
        $paths = $this->paths($merge);
        if ($paths === []) {
            return $files;
        }
        $files = array_filter(
            $files,
            static fn (MergedFile $file): bool => !$file->isEvaluated() && self::isBelowAny($file->file, $paths),
        );
        if (array_filter(array_column($files, 'recording'), 'is_string') === []) {
            $this->console->error('no file below ' . implode(' or ', $paths) . ' was recorded');
        }
        return array_values($files);
    }

    /** Whether a path lies below the working folder, and has nothing to do with any path that was recorded. */
    private function isInAnotherCheckout(Merge $merge): bool
    {
        foreach ($this->paths as $path) {
            $isKnown = $merge->folders()->folderOf($path) !== null || self::holdsAny($path, $merge->paths());
            if (!$isKnown && Folders::holds(getcwd(), $path)) {
                return true;
            }
        }
        return false;
    }

    /** @return list<Source> without those that a symlink brings in from elsewhere, as PHP knows them by that place */
    private function filesOnDisk(): array
    {
        $existing = array_values(array_filter($this->paths, 'file_exists'));
        try {
            $sources = iterator_to_array(Sources::fromPaths($existing), false);
        } catch (Failure) {
            // No file there is named like PHP. What was recorded there still counts.
            return [];
        }
        return array_filter(
            $sources,
            static fn (Source $source): bool => self::isBelowAny($source->path ?? $source->name, $existing),
        );
    }

    /** @param list<string> $paths */
    private static function holdsAny(string $folder, array $paths): bool
    {
        return array_filter($paths, static fn (string $path): bool => Folders::holds($folder, $path)) !== [];
    }

    /** @param list<string> $folders */
    private static function isBelowAny(string $path, array $folders): bool
    {
        return array_filter($folders, static fn (string $folder): bool => Folders::holds($folder, $path)) !== [];
    }
}
