<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/**
 * Brings the paths of recordings from several checkouts together. A path below the folder of its recording moves to
 * the same place below one common folder, and is named from there. Any other path stays as it is.
 */
final class Folders
{
    /** One of the recordings' folders: the working folder, or else the first by name. It is "/" if they have none. */
    public string $common;

    /** @var list<string> the innermost first */
    private array $folders;

    /** @var array<string, string> */
    private array $moved = [];

    /**
     * @param list<string> $folders of all recordings
     * @param array<string, list<string>> $foldersByPath those of the recordings that have each file
     */
    public function __construct(array $folders, private array $foldersByPath)
    {
        // A server often works in the root, which says nothing about where a project lies.
        $this->folders = array_diff($folders, ['', '/']);
        rsort($this->folders, SORT_STRING);
        $this->common = in_array(getcwd(), $this->folders, true) ? getcwd() : (end($this->folders) ?: '/');
    }

    public static function holds(string $folder, string $path): bool
    {
        return $path === $folder || str_starts_with($path, rtrim($folder, '/') . '/');
    }

    /** Where processes in nested folders have recorded one file, the outermost folder names it. */
    public function folderOf(string $path): ?string
    {
        $own = array_reverse(array_intersect($this->folders, $this->foldersByPath[$path] ?? []));
        foreach ([...$own, ...$this->folders] as $folder) {
            if (self::holds($folder, $path)) {
                return $folder;
            }
        }
        return null;
    }

    /** @return string the path in the common folder */
    public function move(string $path): string
    {
        if (!isset($this->moved[$path])) {
            $folder = $this->folderOf($path);
            $this->moved[$path] = $folder === null ? $path : $this->common . substr($path, strlen($folder));
        }
        return $this->moved[$path];
    }

    /** @param string $path from move() */
    public function name(string $path): string
    {
        return $this->common !== '/' && str_starts_with($path, "$this->common/")
            ? substr($path, strlen($this->common) + 1)
            : $path;
    }
}
