<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Process;
use Vld\Cli\Report\Graphs;
use Vld\Cli\Report\Page;
use Vld\Cli\Run\Program;
use Vld\Cli\Run\ResultFolder;

final class RunCommand implements Command
{
    private const MODES = ['calls', 'branches', 'trace'];

    public function manual(): Manual
    {
        return new Manual(
            'Run a program, and show which calls and branches it made',
            ['vld run [OPTIONS] SCRIPT [ARGUMENTS]'],
            'The program really runs, with your php.ini. It keeps its stdin, its stdout and its exit status, and the'
                . ' results go to stderr. All that follows SCRIPT belongs to the program.',
            [
                new Option('record', 'Any of calls, branches and trace (default: calls,branches)', 'LIST'),
                new Option('view', 'listing, classic, json or report (default: report if FILE ends in .html, else'
                    . ' listing)', 'VIEW', choices: ['listing', 'classic', 'json', 'report']),
                new Option('no-graphs', "Leave out the report's graphs: faster, and needs no Graphviz"),
                new Option('define', 'Give the program a php.ini setting', 'NAME=VALUE', 'd'),
                ...Shared::options('only', 'exclude', 'handlers', 'max-paths', 'output'),
            ],
            [
                'vld run app.php --verbose' => 'What ran, and what did not',
                'vld run --only=./src -o report.html vendor/bin/phpunit' => 'What a test suite misses',
                "vld run --record=trace --only='App\\*' app.php" => 'Each call and return',
            ],
            optionsFirst: true,
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $script = self::findScript($arguments->operands[0] ?? throw new UsageError('no script given'));
        $path = $arguments->value('output');
        $view = $arguments->value('view') ?? (preg_match('/\.html?$/iD', $path ?? '') === 1 ? 'report' : 'listing');
        $settings = ['record' => implode(',', self::modes($arguments, $view))] + Shared::extensionOptions($arguments);
        if ($view === 'report' && ($path ?? '-') === '-') {
            throw new UsageError('stdout belongs to the program, so a report needs -o report.html');
        }
        $output = Output::open($path, Sources::fromArguments(Arguments::parse(['--', $script], $this->manual())));
        $program = new Program([$script] + $arguments->operands, $arguments->values('define'));
        if ($view === 'report') {
            return self::report($program, $settings, new Page($output), $arguments, $console);
        }
        // The extension appends, so the file is replaced first.
        $output->write('');
        Output::finishAll();
        return $program->run($settings + ['view' => $view, 'output' => str_replace('%', '%%', $path ?? '')], $console);
    }

    /** A file here, or else a command such as phpunit. */
    private static function findScript(string $name): string
    {
        return match (true) {
            is_file($name) => $name,
            file_exists($name) => throw new Failure("cannot run $name: it is not a file"),
            default => Process::find($name) ?? throw new Failure("cannot run $name: no such file"),
        };
    }

    /** @return list<string> */
    private static function modes(Arguments $arguments, string $view): array
    {
        $list = implode(',', $arguments->values('record') ?: ['calls,branches']);
        $modes = explode(',', $list);
        if (array_diff($modes, self::MODES) !== []) {
            throw new UsageError('--record must be a list of ' . implode(', ', self::MODES) . ", not '$list'");
        }
        if ($view === 'report' && in_array('trace', $modes, true)) {
            throw new UsageError('a report cannot show a trace: choose another --view');
        }
        return $modes;
    }

    /** @param array<string, bool|int|string> $settings */
    private static function report(
        Program $program,
        array $settings,
        Page $page,
        Arguments $arguments,
        Console $console,
    ): int {
        $withGraphs = !$arguments->has('no-graphs');
        if ($withGraphs) {
            Graphs::require();
        }
        $folder = new ResultFolder($withGraphs);
        $status = $program->run($settings + $folder->settings(), $console);
        $isEmpty = true;
        foreach ($folder->pack() as $packed) {
            $page->add($packed);
            $isEmpty = false;
        }
        if (!$isEmpty) {
            $page->finish();
        } else {
            $console->error('no report was written: the program left no results');
        }
        return $status;
    }
}
