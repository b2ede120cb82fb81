<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\ExitStatus;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Report\Graphs;
use Vld\Cli\Report\PackJob;
use Vld\Cli\Report\Page;
use Vld\Cli\Worker\Batch;

final class ReportCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Make a web page to explore source, opcodes and graphs side by side',
            ['vld report [OPTIONS] PATH... -o report.html'],
            'The page is one file that works offline, and it holds the source of its inputs. Graphviz lays out its'
                . ' graphs; for one of more than ' . Graphs::MAX_EDGES . " edges it shows a 'vld graph' command.",
            [
                new Option('optimizer', 'Add the optimized ops, inferred types and hints'),
                new Option('no-graphs', 'Leave out the graphs: faster, and needs no Graphviz'),
                ...Shared::options('only', 'exclude', 'stage', 'max-paths', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                'vld report src -o report.html' => 'A page to explore in a browser',
                "vld report . --exclude='vendor/*' --optimizer -o report.html" => 'What OPcache makes of your code',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        if ($output->isTerminal()) {
            throw new UsageError('will not write a web page to a terminal: add -o report.html');
        }
        if ($arguments->has('optimizer') && $arguments->value('stage') === 'optimized') {
            throw new UsageError('--optimizer shows both stages: leave out --stage');
        }
        $withGraphs = !$arguments->has('no-graphs');
        $page = new Page($output, $withGraphs);
        $batch = new Batch($arguments, $console);
        $job = new PackJob(Shared::extensionOptions($arguments), $withGraphs, $arguments->has('optimizer'));
        if (!$page->write($batch->run($job, $sources)) && $batch->exitStatus() === ExitStatus::OK) {
            throw Shared::noMatch($arguments);
        }
        return $batch->exitStatus();
    }
}
