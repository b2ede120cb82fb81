<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Ends the command with a message for the user, and any further lines of advice. */
class Failure extends \RuntimeException
{
    /** @var list<string> */
    public array $advice;

    public function __construct(string $message, string ...$advice)
    {
        parent::__construct($message);
        $this->advice = array_values($advice);
    }

    /** Why the last file operation failed, in the system's words. */
    public static function systemReason(): string
    {
        return preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? 'unknown error');
    }
}
