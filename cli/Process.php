<?php

declare(strict_types=1);

namespace Vld\Cli;

/** One finished run of another program. */
final class Process
{
    /** @param int|null $status null if it was stopped for taking too long */
    private function __construct(public ?int $status, public string $output, public string $errors)
    {
    }

    /**
     * @param string $name a path, or a name to look for on PATH
     * @return string|null the program's path
     */
    public static function find(string $name): ?string
    {
        if ($name !== basename($name)) {
            return is_executable($name) ? $name : null;
        }
        foreach (explode(PATH_SEPARATOR, (string) getenv('PATH')) as $folder) {
            foreach (["$folder/$name", "$folder/$name.exe"] as $path) {
                if (is_file($path) && is_executable($path)) {
                    return $path;
                }
            }
        }
        return null;
    }

    /** Whether any process has this id, be it another user's. */
    public static function isRunning(int $id): bool
    {
        return is_dir('/proc/self')
            ? preg_match('/.*\) [^ZX] /s', (string) @file_get_contents("/proc/$id/stat")) === 1
            : self::find('ps') !== null && self::run(['ps', '-p', "$id"])->status === 0;
    }

    /**
     * @param list<string> $command
     * @param array<int, string> $inputs what it can read from each descriptor
     * @param array<string, string> $environment added to ours
     */
    public static function run(array $command, array $inputs = [], float $seconds = INF, array $environment = []): self
    {
        $descriptors = array_map([self::class, 'unnamedFile'], $inputs) + [['pipe', 'r'], ['socket'], ['socket']];
        $child = new Child(Child::shielded($command), $descriptors, $environment + getenv());
        $streams = $child->streams;
        if (isset($streams[0])) {
            fclose($streams[0]);
            unset($streams[0]);
        }

        $deadline = microtime(true) + $seconds;
        $texts = [1 => '', 2 => ''];
        while ($streams !== [] && microtime(true) < $deadline) {
            [$ready, $none] = [$streams, null];
            foreach (@stream_select($ready, $none, $none, 0, 200_000) ? $ready : [] as $descriptor => $stream) {
                $texts[$descriptor] .= $piece = (string) fread($stream, 1 << 16);
                if ($piece === '') {
                    unset($streams[$descriptor]);
                }
            }
        }
        return new self($streams === [] ? $child->wait()['status'] : null, $texts[1], trim($texts[2]));
    }

    /**
     * Unlike a pipe, a file cannot block us; and one without a name is never left behind.
     *
     * @return resource
     */
    private static function unnamedFile(string $text)
    {
        $file = @tmpfile();
        if ($file !== false) {
            @unlink(stream_get_meta_data($file)['uri']);
        }
        if ($file === false || @fwrite($file, $text) !== strlen($text)) {
            throw new Failure('cannot write a file in ' . sys_get_temp_dir(), 'Set TMPDIR to a writable folder.');
        }
        rewind($file);
        return $file;
    }
}
