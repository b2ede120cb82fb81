<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Dead\DeadJob;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

final class DeadCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Find source code that can never run',
            ['vld dead [OPTIONS] PATH...'],
            'Each finding is a line "file:line: reason", and the exit status is 1 if there is any. What the compiler'
                . ' adds by itself is not reported, nor is code that another PHP or other settings would run.',
            [
                new Option('view', 'text (default), or json for JSON Lines', 'VIEW', choices: ['text', 'json']),
                ...Shared::options('only', 'exclude', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                "vld dead . --exclude='vendor/*'" => 'Dead code in a project',
                'vld dead src --view=json' => 'The same for a program to read',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        $job = new DeadJob(Shared::extensionOptions($arguments), $arguments->value('view') === 'json');

        $batch = new Batch($arguments, $console);
        return $batch->exitStatus($batch->copy($job, $sources, $output));
    }
}
