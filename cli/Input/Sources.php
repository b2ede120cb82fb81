<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

use Vld\Cli\Failure;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\UsageError;

/**
 * The inputs that a command line names, in its order, with each folder's files in byte order.
 * Folders are walked anew on every pass, so that work on the first file need not wait for the last to be found.
 *
 * @implements \IteratorAggregate<Source>
 */
final class Sources implements \IteratorAggregate, \Countable
{
    public const SUFFIXES = 'php,phtml,inc';

    /** @var list<string> */
    private array $leftOut = [];

    /** @param list<Source|string> $roots single inputs, and the names of folders */
    private function __construct(private array $roots, private Suffixes $suffixes)
    {
    }

    /** @param list<string> $paths files and folders */
    public static function fromPaths(array $paths, ?string $suffixes = null): self
    {
        return new self(array_map([self::class, 'root'], $paths), new Suffixes($suffixes ?? self::SUFFIXES));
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
        return new self($roots, new Suffixes($arguments->value('suffixes') ?? self::SUFFIXES));
    }

    /** Keeps a file that the command itself writes out of every later walk. */
    public function leaveOut(string $realPath): void
    {
        $this->leftOut[] = $realPath;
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
        $walk = new Walk(array_values(array_filter($this->roots, 'is_string')), $this->suffixes, $this->leftOut);
        foreach ($this->roots as $root) {
            $found = $root instanceof Source ? ['' => $root] : $walk->folder(rtrim($root, '/'));
            foreach ($found as $below => $source) {
                yield $below => $source;
            }
        }
        if ($source === null) {
            throw new Failure(
                'no file in ' . implode(', ', $this->roots) . ' ' . $this->suffixes->describe(),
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
        if ($this->suffixes->isNamedLikePhp($file)) {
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
}
