<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Ends the command with a message for the user, and any further lines of advice. */
class Failure extends \RuntimeException
{
    public const NO_SUCH_FILE = 'No such file or directory';
    public const FORBIDDEN = 'Permission denied';

    private const MAX_LINKS = 40;

    /** @var list<string> */
    public array $advice;

    public function __construct(string $message, string ...$advice)
    {
        parent::__construct($message);
        $this->advice = array_values($advice);
    }

    /** Why a path leads nowhere. Unlike realpath() and stat(), opendir() tells. */
    public static function whyUnreachable(string $path): string
    {
        $local = str_contains($path, '://') && $path[0] !== '/' ? "./$path" : $path;
        $reason = $path === '' || @opendir($local) !== false ? self::NO_SUCH_FILE : self::systemReason();
        // A thread-safe PHP resolves paths by itself, and takes every step that fails for a missing file.
        return $reason === self::NO_SUCH_FILE && self::passesClosedFolder($local) ? self::FORBIDDEN : $reason;
    }

    /** Why the last file operation failed, in the system's words. */
    public static function systemReason(): string
    {
        return preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? 'unknown error');
    }

    private static function passesClosedFolder(string $path, int $links = 0): bool
    {
        while (@filetype($path) === false && dirname($path) !== $path) {
            $path = dirname($path);
        }
        if (is_link($path) && !file_exists($path) && $links < self::MAX_LINKS) {
            $target = (string) readlink($path);
            return self::passesClosedFolder($target[0] === '/' ? $target : dirname($path) . "/$target", $links + 1);
        }
        return PHP_OS_FAMILY !== 'Windows' && is_dir($path) && !is_executable($path);
    }
}
