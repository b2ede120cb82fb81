<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

use Vld\Cli\Failure;

/** A wrong command line. The message is followed by a pointer to --help. */
final class UsageError extends Failure
{
}
