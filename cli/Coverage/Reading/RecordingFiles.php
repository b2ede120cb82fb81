<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

use Vld\Cli\Failure;

/** Finds the files that a command line names. Unlike sources, a recording in a pipe is never read whole. */
final class RecordingFiles
{
    /**
     * @param list<string> $operands files, folders, or "-"
     * @return array<string, string> names by what to open, so that a file which is named twice counts once
     * @throws Failure
     */
    public static function find(array $operands): array
    {
        $files = [];
        foreach ($operands as $operand) {
            foreach (is_dir($operand) ? self::inFolder($operand) : [$operand] as $name) {
                $files[self::path($name)] ??= $name === '-' ? 'stdin' : $name;
            }
        }
        return $files;
    }

    private static function path(string $name): string
    {
        return match (true) {
            $name === '-', $name === '/dev/stdin' => 'php://stdin',
            // What a shell passes for <(command). PHP cannot open it by that name.
            preg_match('~^/dev/fd/(\d+)$~D', $name, $match) === 1 => "php://fd/$match[1]",
            default => ($name === '' ? false : realpath($name)) ?: throw new Failure("there is no recording $name"),
        };
    }

    /** @return list<string> */
    private static function inFolder(string $folder): array
    {
        try {
            $entries = new \RecursiveIteratorIterator(new \RecursiveDirectoryIterator(
                $folder,
                \FilesystemIterator::SKIP_DOTS | \FilesystemIterator::CURRENT_AS_PATHNAME,
            ));
            $names = preg_grep('/\.jsonl$/iD', iterator_to_array($entries, false));
        } catch (\UnexpectedValueException $error) {
            throw new Failure("cannot read all of $folder: " . preg_replace('/^.*: /s', '', $error->getMessage()));
        }
        sort($names, SORT_STRING);
        return $names ?: throw new Failure("no file in $folder ends in .jsonl");
    }
}
