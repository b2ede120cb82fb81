<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Input\RenderJob;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

final class DumpCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Show the opcodes of files, folders or a piece of code',
            ['vld dump [OPTIONS] PATH...', 'vld dump [OPTIONS] -r CODE'],
            'A PATH is a file, a folder, or - for stdin. Each file is compiled as if it were alone, and nothing is'
                . ' run. One that does not compile is reported, and the rest go on.',
            [
                new Option('view', 'listing (default), classic or json', 'VIEW', choices: [
                    'listing', 'classic', 'json',
                ]),
                ...Shared::options('only', 'exclude', 'stage', 'handlers', 'types', 'frame', 'order', 'max-paths'),
                ...Shared::options('color', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                "vld dump src --only='*Cart::add'" => 'One method, wherever it is',
                "vld dump -r 'echo \$a ?? 1;'" => 'A piece of code',
                'vld dump --stage=optimized app.php' => "The code as OPcache's optimizer leaves it",
                'vld dump --types app.php' => 'What the engine knows of each value',
                "vld dump . --exclude='vendor/*' --view=json -o ops.jsonl" => 'A whole project, for a program to read',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $view = $arguments->value('view') ?? 'listing';
        Shared::checkView($arguments, $view);
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        $job = new RenderJob(Shared::extensionOptions($arguments) + [
            'view' => $view,
            'color' => $output->wantsColor($arguments->value('color')),
        ]);

        $batch = new Batch($arguments, $console);
        $batch->copy($job, $sources, $output);
        return $batch->exitStatus();
    }
}
