<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

use Vld\Cli\Failure;

/**
 * One pass over some folders, depth first and in byte order, which gives each real file once.
 *
 * A symlink to something that the walk reaches anyway is passed over, so that a file goes by its own name. Other
 * symlinks are followed, and the first one to reach a file or folder names it.
 */
final class Walk
{
    private const SKIPPED_ENTRIES = ['.', '..', '.git', '.hg', '.svn'];

    /** @var list<string> real paths, each with a separator at its end */
    private array $roots = [];

    /** @var array<string, true> real paths */
    private array $visited;

    /**
     * @param list<string> $roots every folder that will be given to folder()
     * @param list<string> $leftOut real paths
     */
    public function __construct(array $roots, private Suffixes $suffixes, array $leftOut)
    {
        foreach (array_filter(array_map('realpath', $roots)) as $root) {
            $this->roots[] = rtrim($root, DIRECTORY_SEPARATOR) . DIRECTORY_SEPARATOR;
        }
        $this->visited = array_fill_keys($leftOut, true);
    }

    /**
     * @param string $root without a slash at its end
     * @param string $below '', or a path that ends in a slash
     * @return \Generator<string, Source> by path below the root
     */
    public function folder(string $root, string $below = ''): \Generator
    {
        $name = "$root/$below";
        $folder = realpath($name);
        if ($folder !== false && !$this->isFirstVisit($folder)) {
            return;
        }
        $entries = $folder === false ? false : @scandir($folder, SCANDIR_SORT_NONE);
        if ($entries === false) {
            yield $below => Source::unreadable($name, Failure::whyUnreachable($name));
            return;
        }
        sort($entries, SORT_STRING);
        foreach (array_diff($entries, self::SKIPPED_ENTRIES) as $entry) {
            $path = "$folder/$entry";
            $type = @filetype($path);
            $real = $type === false ? false : realpath($path);
            if ($real === false) {
                // Whatever we may not look at could be a folder. A link to nothing matters only if named like PHP.
                $reason = Failure::whyUnreachable($path);
                if ($reason === Failure::FORBIDDEN || $this->suffixes->isNamedLikePhp($entry)) {
                    yield "$below$entry" => Source::unreadable("$name$entry", $reason);
                }
            } elseif ($type === 'link' && $this->reachesAnyway($real)) {
                continue;
            } elseif (is_dir($path)) {
                yield from $this->folder($root, "$below$entry/");
            } elseif (is_file($path) && $this->suffixes->takes($path) && $this->isFirstVisit($real)) {
                yield "$below$entry" => Source::file("$name$entry", !$this->suffixes->isNamedLikePhp($entry));
            }
        }
    }

    private function isFirstVisit(string $real): bool
    {
        return !isset($this->visited[$real]) && $this->visited[$real] = true;
    }

    private function reachesAnyway(string $real): bool
    {
        foreach ($this->roots as $root) {
            $steps = explode(DIRECTORY_SEPARATOR, substr($real, strlen($root)));
            $isBelow = str_starts_with($real . DIRECTORY_SEPARATOR, $root);
            if ($isBelow && array_intersect($steps, self::SKIPPED_ENTRIES) === []) {
                return is_dir($real) || (is_file($real) && $this->suffixes->takes($real));
            }
        }
        return false;
    }
}
