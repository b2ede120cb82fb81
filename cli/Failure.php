<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Ends the command with a message for the user, and any further lines of advice. */
class Failure extends \RuntimeException
{
    public const NO_SUCH_FILE = 'No such file or directory';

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
        return $path === '' || @opendir($local) !== false ? self::NO_SUCH_FILE : self::systemReason();
    }

    /** Why the last file operation failed, in the system's words. */
    public static function systemReason(): string
    {
        return preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? 'unknown error');
    }
}
