<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Diff\DiffJob;
use Vld\Cli\Diff\Pairs;
use Vld\Cli\Diff\PassesJob;
use Vld\Cli\Diff\Printer;
use Vld\Cli\Diff\Side;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;
use Vld\Cli\Worker\Php;

final class DiffCommand implements Command
{
    private const CONTEXT = 3;

    public function manual(): Manual
    {
        return new Manual(
            'Compare the opcodes of two files or folders, or of one compiled two ways',
            [
                'vld diff [OPTIONS] A B',
                'vld diff [OPTIONS] --optimizer A',
                'vld diff [OPTIONS] --passes PATH...',
                'vld diff [OPTIONS] --php=PHP A',
            ],
            'Bodies are compared one by one. Moved lines and renumbered ops and temporaries do not count. The exit'
                . ' status is 0 when the code is the same, and 1 when it differs.',
            [
                new Option('optimizer', "Compare the code before and after OPcache's optimizer"),
                new Option('passes', 'Show what each pass of the optimizer changes'),
                new Option('php', 'Compare this PHP with another, or, given twice, two others', 'BINARY'),
                new Option('extension', 'The vld.so for each --php in turn, unless installed there', 'FILE'),
                new Option('context', 'Show N ops around a change (default: ' . self::CONTEXT . ')', 'N', 'U', range: [
                    0, 1_000_000,
                ]),
                ...Shared::options('only', 'exclude', 'stage', 'handlers', 'color'),
                ...Shared::options('code', 'suffixes', 'jobs', 'output'),
            ],
            [
                'vld diff old.php new.php' => 'What an edit changed',
                'git show HEAD:app.php | vld diff - app.php' => 'Whether a tidy-up left the code the same',
                'vld diff --optimizer app.php --only=total' => 'What the optimizer does to a function',
                'vld diff --passes app.php --only=total' => 'The same, pass by pass',
                'vld diff --php=php8.2 --php=php8.4 app.php' => 'What a new PHP makes of a file',
                "vld diff -r 'echo \"a\$b\";' -r 'echo \"a\" . \$b;'" => 'Two ways to write one thing',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        if ($arguments->has('passes')) {
            return self::showPasses($arguments, $console);
        }
        $isOneWay = !$arguments->has('optimizer') && !$arguments->has('php');
        $inputs = self::inputs($arguments, $isOneWay);
        $output = Output::open($arguments->value('output'), ...$inputs);
        [$before, $after] = self::sides($arguments);

        $printer = self::printer($arguments, $output);
        $job = new DiffJob($before, $after, $printer, $isOneWay && $inputs[0]->single() === null);
        $pairs = new Pairs($inputs[0], $inputs[1], $arguments->has('php') ? $before : null, $arguments->number('jobs'));

        $batch = new Batch($arguments, $console, $after->php);
        return $batch->exitStatus($batch->copy($job, $pairs, $output));
    }

    private static function showPasses(Arguments $arguments, Console $console): int
    {
        foreach (array_filter(['stage', 'php', 'extension'], [$arguments, 'has']) as $name) {
            throw new UsageError("--passes follows the optimizer of this PHP, so it takes no --$name");
        }
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        $job = new PassesJob(Shared::extensionOptions($arguments), self::printer($arguments, $output));

        $batch = new Batch($arguments, $console);
        return $batch->exitStatus($batch->copy($job, $sources, $output));
    }

    private static function printer(Arguments $arguments, Output $output): Printer
    {
        return new Printer(
            $arguments->number('context') ?? self::CONTEXT,
            $output->wantsColor($arguments->value('color')),
        );
    }

    /** @return array{Sources, Sources} */
    private static function inputs(Arguments $arguments, bool $isOneWay): array
    {
        if ($arguments->operands === ['-', '-']) {
            throw new UsageError('stdin can be only one of the two inputs');
        }
        $inputs = Sources::fromArguments($arguments)->split();
        if (count($inputs) > 2 || (count($inputs) === 1 && $isOneWay)) {
            throw new UsageError('give two inputs, or one with --optimizer or --php');
        }
        $inputs[1] ??= $inputs[0];
        if (($inputs[0]->single() === null) !== ($inputs[1]->single() === null)) {
            $file = $inputs[0]->single() ?? $inputs[1]->single();
            throw new UsageError("$file is not a folder, so it cannot be compared with one");
        }
        return $inputs;
    }

    /** @return array{Side, Side} */
    private static function sides(Arguments $arguments): array
    {
        $binaries = $arguments->values('php');
        $extensions = $arguments->values('extension');
        if (count($binaries) > 2 || count($extensions) > count($binaries)) {
            throw new UsageError('give --php at most twice, and at most one --extension for each');
        }
        if ($arguments->has('optimizer') && $arguments->has('stage')) {
            throw new UsageError('--optimizer compares both stages, so it takes no --stage');
        }

        $phps = array_map([Php::class, 'other'], $binaries, $extensions);
        $phps = count($phps) === 2 ? $phps : array_pad($phps, -2, Php::current());
        $sides = [];
        foreach (['compiled', 'optimized'] as $index => $stage) {
            $options = $arguments->has('optimizer') ? ['stage' => $stage] : [];
            $notes = [...($binaries === [] ? [] : ["PHP {$phps[$index]->version}"]), ...array_values($options)];
            $sides[] = new Side(
                $phps[$index]->withDefinitions($arguments),
                $options + Shared::extensionOptions($arguments),
                $notes === [] ? '' : ' (' . implode(', ', $notes) . ')',
            );
        }
        return $sides;
    }
}
