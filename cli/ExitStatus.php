<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Exit statuses, as diff and grep have them. */
final class ExitStatus
{
    public const OK = 0;
    /** The command worked, and its answer is no, as when the code differs or some is dead. */
    public const NEGATIVE = 1;
    public const TROUBLE = 2;
    /** A shell adds this to the number of the signal that ended a program. */
    public const SIGNALS = 128;
    /** What a shell reports for a program that SIGPIPE ended. */
    public const BROKEN_PIPE = 141;
}
