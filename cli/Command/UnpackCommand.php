<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Input\Sources;
use Vld\Cli\Json;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Unpack\UnpackJob;
use Vld\Cli\Worker\Batch;

final class UnpackCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Show what a packed script would eval, without running it',
            ['vld unpack [OPTIONS] FILE'],
            'Prints each layer, outermost first. What cannot be worked out is named on stderr, with the cause. The exit'
                . ' status is 0 only if nothing stays hidden, which does not say that the layers are harmless.',
            [
                new Option('view', "source (default), or listing or json for the layers' ops", 'VIEW', choices: [
                    'source', 'listing', 'json',
                ]),
                ...Shared::options('code', 'color', 'output'),
            ],
            [
                'vld unpack suspect.php' => 'The source of each layer',
                'vld unpack suspect.php --view=json' => 'Their exact bytes and their ops, for a program to read',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $source = $sources->single() ?? throw new UsageError('unpack takes one file');
        $output = Output::open($arguments->value('output'), $sources);
        $view = $arguments->value('view') ?? 'source';
        $job = new UnpackJob($view, $output->wantsColor($arguments->value('color')));
        $batch = new Batch($arguments, $console);
        $hides = false;

        foreach ($batch->run($job, [$source]) as $result) {
            if ($result->error !== null) {
                if ($view === 'json') {
                    $output->write(Json::error($result->error));
                }
                continue;
            }
            [$text, $messages, $hides] = unserialize($result->output);
            $output->write($text);
            array_map([$console, 'error'], $messages);
        }
        return $batch->exitStatus($hides);
    }
}
