<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;

/** One subcommand. Commands finds it by the name of its file. */
interface Command
{
    public function manual(): Manual;

    /**
     * @return int the exit status
     * @throws \Vld\Cli\Failure
     */
    public function run(Arguments $arguments, Console $console): int;
}
