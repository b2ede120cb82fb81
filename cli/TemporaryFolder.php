<?php

declare(strict_types=1);

namespace Vld\Cli;

/** A private folder for plain files, which goes when this object does, or when the process dies. */
final class TemporaryFolder
{
    /** Its real path. */
    public string $path;

    public function __construct()
    {
        $this->path = (realpath(sys_get_temp_dir()) ?: throw self::failure()) . '/vld-' . bin2hex(random_bytes(12));
        Watchdog::watch($this->path);
        if (!@mkdir($this->path, 0700)) {
            Watchdog::forget($this->path);
            throw self::failure();
        }
    }

    public function __destruct()
    {
        foreach (array_diff(@scandir($this->path) ?: [], ['.', '..']) as $name) {
            @unlink("$this->path/$name");
        }
        if (@rmdir($this->path)) {
            Watchdog::forget($this->path);
        }
    }

    /** @return string the file's path */
    public function write(string $name, string $text): string
    {
        $path = "$this->path/$name";
        return @file_put_contents($path, $text) === strlen($text) ? $path : throw self::failure();
    }

    private static function failure(): Failure
    {
        return new Failure('cannot write a file in ' . sys_get_temp_dir(), 'Set TMPDIR to a writable folder.');
    }
}
