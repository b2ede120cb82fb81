<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

use Vld\Cli\Failure;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\UsageError;

/**
 * The inputs that a command line names, in its order, with each folder's files in byte order.
 * Folders are walked anew on every pass, so that no list of files is kept.
 *
 * @implements \IteratorAggregate<Source>
 */
final class Sources implements \IteratorAggregate, \Countable
{
    public const SUFFIXES = 'php,phtml,inc';

    private const SKIPPED_ENTRIES = ['.', '..', '.git', '.hg', '.svn'];

    /**
     * @param list<Source|string> $roots single inputs, and the names of folders
     * @param list<string> $suffixes
     */
    private function __construct(private array $roots, private array $suffixes)
    {
    }

    /** From the operands, -r and --suffixes. */
    public static function fromArguments(Arguments $arguments): self
    {
        $roots = [
            ...array_map([Source::class, 'code'], $arguments->values('code')),
            ...array_map([self::class, 'root'], $arguments->operands),
        ];
        if ($roots === []) {
            throw new UsageError('no input: give a file, a folder, - for stdin, or -r CODE');
        }
        $suffixes = strtolower($arguments->value('suffixes') ?? self::SUFFIXES);
        return new self($roots, preg_split('/(^|,)\s*\.?/', $suffixes, -1, PREG_SPLIT_NO_EMPTY));
    }

    /** @return list<self> one for each input named */
    public function split(): array
    {
        return array_map(fn (Source|string $root): self => new self([$root], $this->suffixes), $this->roots);
    }

    /** The input, if exactly one was named and it is no folder. */
    public function single(): ?Source
    {
        return count($this->roots) === 1 && $this->roots[0] instanceof Source ? $this->roots[0] : null;
    }

    /** @return \Generator<string, Source> by path below the folder named, or by '' */
    public function getIterator(): \Generator
    {
        $source = null;
        foreach ($this->roots as $root) {
            $found = $root instanceof Source ? ['' => $root] : $this->walk(rtrim($root, '/'), '', []);
            foreach ($found as $below => $source) {
                yield $below => $source;
            }
        }
        if ($source === null) {
            throw new Failure(
                'no file in ' . implode(', ', $this->roots) . ' ends in .' . implode(', .', $this->suffixes),
                'Name the files themselves, or give their suffixes with --suffixes.',
            );
        }
    }

    public function count(): int
    {
        return iterator_count($this);
    }

    /** Whether a file is one of the inputs, or would pass for one. */
    public function couldRead(string $file): bool
    {
        if ($this->hasSuffix($file)) {
            return true;
        }
        foreach (is_file($file) ? $this : [] as $source) {
            if ($source->path === $file) {
                return true;
            }
        }
        return false;
    }

    private static function root(string $name): Source|string
    {
        if ($name === '-' || $name === '/dev/stdin') {
            return Source::stream('Standard input code', 'php://stdin');
        }
        // What a shell passes for <(command). PHP cannot open it by that name.
        if (preg_match('~^/(?:dev|proc/self)/fd/(\d+)$~D', $name, $match) === 1) {
            return Source::stream($name, "php://fd/$match[1]");
        }
        $source = Source::file($name);
        return match (true) {
            $source->path === null, is_file($source->path) => $source,
            is_dir($source->path) => $name,
            default => Source::stream($name, $source->path),
        };
    }

    /**
     * @param string $below '', or a path that ends in a slash
     * @param list<string> $ancestors real paths, to end a circle of symlinks
     * @return \Generator<string, Source>
     */
    private function walk(string $root, string $below, array $ancestors): \Generator
    {
        $folder = (string) realpath("$root/$below");
        if (in_array($folder, $ancestors, true)) {
            return;
        }
        $entries = $folder === '' ? false : @scandir($folder, SCANDIR_SORT_NONE);
        if ($entries === false) {
            yield $below => Source::unreadable("$root/$below", Failure::systemReason());
            return;
        }
        sort($entries, SORT_STRING);
        foreach (array_diff($entries, self::SKIPPED_ENTRIES) as $entry) {
            $path = "$folder/$entry";
            if (is_dir($path)) {
                yield from $this->walk($root, "$below$entry/", [...$ancestors, $folder]);
            } elseif ($this->hasSuffix($entry) && (is_file($path) || !file_exists($path))) {
                yield "$below$entry" => Source::file("$root/$below$entry");
            }
        }
    }

    private function hasSuffix(string $name): bool
    {
        foreach ($this->suffixes as $suffix) {
            if (str_ends_with(strtolower($name), ".$suffix")) {
                return true;
            }
        }
        return false;
    }
}
