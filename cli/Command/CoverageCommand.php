<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Merge;
use Vld\Cli\Coverage\Presentation;
use Vld\Cli\Coverage\Reading\RecordingFiles;
use Vld\Cli\Coverage\Thresholds;
use Vld\Cli\ExitStatus;
use Vld\Cli\Failure;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;

final class CoverageCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Merge recordings, and show which lines and branches they cover',
            ['vld coverage [OPTIONS] RECORDING...'],
            "A recording is a file from 'vld run -o FILE.jsonl' or vld.record, a folder of such files, or - for"
                . ' stdin. Nothing runs. The exit status is 1 below a threshold, and 2 if a recording is damaged.',
            [
                ...Presentation::options(),
                ...Thresholds::options(),
                ...Shared::options('only', 'exclude', 'color', 'max-paths', 'jobs', 'output'),
            ],
            [
                'vld coverage run.jsonl' => 'The share of each file that a run covered',
                'vld coverage shards --min-branches=80 -o lcov.info' => 'Merge, export and check, as in CI',
                'vld coverage run.jsonl -o coverage.html' => 'A page to explore in a browser',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        if ($arguments->operands === []) {
            throw new UsageError('no recording given', 'Make one with: vld run -o run.jsonl SCRIPT');
        }
        $view = Presentation::view($arguments, 'summary');
        $files = RecordingFiles::find($arguments->operands);
        // A pipe must not be read here. It goes without a name, and -o still cannot name a PHP file.
        $onDisk = array_map(static fn (string $path): string => is_file($path) ? $path : '', array_keys($files));
        $output = Output::open($arguments->value('output'), Sources::fromPaths($onDisk));
        if ($view === 'report' && $output->isTerminal()) {
            throw new UsageError('will not write a web page to a terminal: add -o report.html');
        }
        $presentation = new Presentation($view, $arguments, $console, isOfRun: false);

        $merge = new Merge($console);
        foreach ($files as $path => $name) {
            $merge->add($path, $name);
        }
        if ($merge->isEmpty()) {
            throw new Failure('there is no whole recording to show');
        }
        $totals = $presentation->write($merge, $output);
        $isEnough = Thresholds::areMet($arguments, $totals, $console);
        return match (true) {
            $merge->hasProblems(), $presentation->hasProblems() => ExitStatus::TROUBLE,
            default => $isEnough ? ExitStatus::OK : ExitStatus::NEGATIVE,
        };
    }
}
