<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Find\FindJob;
use Vld\Cli\Find\Search;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

final class FindCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Search code for calls, opcodes and strings',
            ['vld find [OPTIONS] PATH...'],
            'Each match is a line "file:line: body: op", and nothing is run. Several searches are alternatives. As'
                . ' with grep, the exit status is 0 if something is found, 1 if not, and 2 after an error.',
            [
                new Option('call', "Calls of these: 'system,eval,PDO::*,*::query'", 'PATTERNS'),
                new Option('dynamic', 'Calls whose target is unknown'),
                new Option('opcode', "Ops with these opcodes: 'EXIT,*_REF'", 'PATTERNS'),
                new Option('string', 'Literals that hold these anywhere', 'PATTERNS'),
                new Option('view', 'text (default), or json for JSON Lines', 'VIEW', choices: ['text', 'json']),
                ...Shared::options('only', 'exclude', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                'vld find --call=system,exec,shell_exec,passthru,popen,proc_open,pcntl_exec .'
                    => 'Calls that start a program, however they are spelled',
                "vld find --call='*' --suffixes='*' uploads" => 'Any call in any file, whatever its name',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $searches = Search::fromArguments($arguments);
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        $job = new FindJob($searches, Shared::extensionOptions($arguments), $arguments->value('view') === 'json');
        $batch = new Batch($arguments, $console);

        return $batch->exitStatus(!$batch->copy($job, $sources, $output));
    }
}
