<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Failure;

/** Where the vld extension is. */
final class Extension
{
    /** @param list<string> $files candidates, of which PHP keeps the first that loads; none if it is compiled in */
    private function __construct(public array $files, private string $otherVersion = '')
    {
    }

    public static function find(): self
    {
        $chosen = (string) getenv('VLD_EXTENSION');
        if ($chosen !== '') {
            return new self([self::existingFile($chosen)]);
        }

        $isOurs = function_exists('Vld\render_file');
        $files = [
            ...($isOurs ? self::mappedFiles((string) @file_get_contents('/proc/self/maps')) : []),
            dirname(__DIR__, 2) . '/modules/vld.' . PHP_SHLIB_SUFFIX,
            self::installedFile('vld'),
        ];
        return new self(
            array_values(array_unique(array_filter($files, 'is_file'))),
            $isOurs ? '' : (string) phpversion('vld'),
        );
    }

    public static function existingFile(string $path): string
    {
        return realpath($path) ?: throw new Failure("there is no extension file $path");
    }

    /** A relocated PHP, such as conda's, pads the setting with NUL bytes. */
    public static function folder(): string
    {
        $folder = rtrim(ini_get('extension_dir'), "\0");
        return realpath($folder) ?: $folder;
    }

    public static function installedFile(string $name): string
    {
        $prefix = PHP_OS_FAMILY === 'Windows' ? 'php_' : '';
        return self::folder() . "/$prefix$name." . PHP_SHLIB_SUFFIX;
    }

    /**
     * Why a worker does not have the extension.
     *
     * @param string $otherVersion the version of whatever it has under that name
     * @param list<string> $complaints what PHP said as it started
     */
    public function failure(string $php, string $otherVersion, array $complaints): Failure
    {
        $otherVersion = $otherVersion ?: ($this->files === [] ? $this->otherVersion : '');
        $advice = 'Build it for this PHP (phpize && ./configure && make), or give the path of vld.so in VLD_EXTENSION'
            . " (for diff's --php, in --extension).";
        if ($otherVersion !== '') {
            return new Failure(
                "the extension named vld in $php is Derick Rethans's VLD $otherVersion; this command needs its own",
                $advice,
            );
        }
        return $this->files === []
            ? new Failure("cannot find the vld extension for $php", $advice)
            : new Failure("$php cannot load " . implode(' or ', $this->files), ...$complaints, ...[$advice]);
    }

    /**
     * PHP does not say which file it loaded an extension from. Linux does.
     *
     * @param string $maps a process's /proc/self/maps
     * @return list<string>
     */
    public static function mappedFiles(string $maps): array
    {
        preg_match_all('~ (/.*/vld[^/\n]*\.so)$~m', $maps, $matches);
        return $matches[1];
    }
}
