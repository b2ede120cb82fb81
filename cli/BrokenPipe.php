<?php

declare(strict_types=1);

namespace Vld\Cli;

/** The reader of the output has gone, as `head` does. */
final class BrokenPipe extends \RuntimeException
{
}
