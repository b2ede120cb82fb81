<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Presentation;
use Vld\Cli\Failure;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Process;
use Vld\Cli\Run\Program;
use Vld\Cli\Run\Recorder;
use Vld\Cli\Run\Results;
use Vld\Cli\TemporaryFolder;

final class RunCommand implements Command
{
    private const MODES = ['calls', 'branches', 'counts', 'trace', 'manual'];

    /** The views that the extension writes by itself, and so the only ones that can hold a trace. */
    private const TRACE_VIEWS = ['listing', 'classic', 'json'];

    public function manual(): Manual
    {
        return new Manual(
            'Run a program, and show which lines, branches and calls ran',
            ['vld run [OPTIONS] SCRIPT [ARGUMENTS]'],
            'The program really runs, with your php.ini, and the PHP processes that it starts are recorded too. It'
                . ' keeps its stdin, its stdout and its exit status, and the results go to stderr. All that follows'
                . ' SCRIPT belongs to the program.',
            [
                new Option('record', 'Any of calls, branches, counts and trace (default: calls,branches); or manual,'
                    . " for PHPUnit's own coverage", 'LIST'),
                ...Presentation::options('listing', 'classic'),
                new Option('define', 'Give the program a php.ini setting', 'NAME=VALUE', 'd'),
                ...Shared::options('only', 'exclude', 'handlers', 'types', 'frame', 'max-paths', 'color', 'output'),
            ],
            [
                'vld run app.php --verbose' => 'What ran, and what did not',
                'vld run --source=src -o report.html vendor/bin/phpunit' => 'What a test suite misses',
                'vld run --source=src -o run.jsonl vendor/bin/phpunit' => "A recording, for 'vld coverage'",
                'vld run --record=counts --view=summary app.php' => 'Where the work is done',
                "vld run --record=trace --only='App\\*' app.php" => 'Each call and return',
            ],
            optionsFirst: true,
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $script = self::findScript($arguments->operands[0] ?? throw new UsageError('no script given'));
        $modes = self::modes($arguments);
        $view = self::view($arguments, $modes);
        $path = $arguments->value('output');
        $output = $path === null ? Output::stderr() : Output::open($path, Sources::fromPaths([$script]));
        $presentation = new Presentation($view === 'classic' ? 'listing' : $view, $arguments, $console);

        $settings = ['vld.record' => implode(',', $modes)];
        foreach (Shared::extensionOptions($arguments) + $presentation->filters() as $name => $value) {
            $settings["vld.$name"] = $value;
        }
        $folder = new TemporaryFolder();
        $program = new Program([$script] + $arguments->operands, $arguments->values('define'), $folder, $console);
        if ($modes === ['manual']) {
            return $program->run($settings + ['auto_prepend_file' => Program::PREPENDED_FILE])['status'];
        }

        $recorder = new Recorder($program, new Results($folder), $path, $output, $console);
        return $view === 'classic' || in_array('trace', $modes, true)
            ? $recorder->copy($settings + ['vld.view' => $view])
            : $recorder->merge($settings, $presentation);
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
    private static function modes(Arguments $arguments): array
    {
        $list = implode(',', $arguments->values('record') ?: ['calls,branches']);
        $modes = array_values(array_unique(explode(',', $list)));
        if (array_diff($modes, self::MODES) !== []) {
            throw new UsageError('--record must be a list of ' . implode(', ', self::MODES) . ", not '$list'");
        }
        $wantsResults = count($modes) > 1 || $arguments->has('view') || $arguments->has('output');
        if (in_array('manual', $modes, true) && $wantsResults) {
            throw new UsageError('--record=manual leaves the results to the program: add no mode, --view or -o');
        }
        return $modes;
    }

    /** @param list<string> $modes */
    private static function view(Arguments $arguments, array $modes): string
    {
        $view = Presentation::view($arguments, 'listing');
        if (in_array('trace', $modes, true) && !in_array($view, self::TRACE_VIEWS, true)) {
            throw new UsageError("the $view view cannot show a trace: choose " . implode(', ', self::TRACE_VIEWS));
        }
        if ($modes === ['calls'] && !in_array($view, [...self::TRACE_VIEWS, 'summary', 'report'], true)) {
            throw new UsageError("the $view view needs --record=branches or --record=counts");
        }
        if ($view === 'report' && ($arguments->value('output') ?? '-') === '-') {
            throw new UsageError('stdout belongs to the program, so a report needs -o report.html');
        }
        Shared::checkView($arguments, $view);
        return $view;
    }
}
