<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Reading\RecordingFiles;
use Vld\Cli\ExitStatus;
use Vld\Cli\Hints\Declared;
use Vld\Cli\Hints\HintsJob;
use Vld\Cli\Hints\Printer;
use Vld\Cli\Hints\Recorded;
use Vld\Cli\Input\Sources;
use Vld\Cli\Json;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

/** @phpstan-import-type Hint from \Vld\Cli\Hints\Finder */
final class HintsCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Find places where a small edit gives better code',
            ['vld hints [OPTIONS] PATH...'],
            'Each hint is a line "file:line: message", and the exit status is 1 if there is any. Give it the whole'
                . ' project, since a declaration in one file can make an edit in another unsafe.',
            [
                new Option('view', 'text (default), or json for JSON Lines', 'VIEW', choices: ['text', 'json']),
                new Option('recording', 'Put the hints first whose lines ran most in this recording', 'FILE'),
                ...Shared::options('only', 'exclude', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                'vld hints src' => 'What keeps PHP from compiling a project better',
                'vld hints src --recording=run.jsonl' => "The hottest first, after 'vld run --record=counts'",
                'vld hints src --view=json' => 'With exact places, for a program that makes the edits',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $recordings = RecordingFiles::find($arguments->values('recording'));
        $inputs = array_map(
            static fn (string $path): Sources => Sources::fromPaths([$path]),
            array_filter(array_keys($recordings), 'is_file'),
        );
        $output = Output::open($arguments->value('output'), $sources, ...$inputs);
        $asJson = $arguments->value('view') === 'json';
        $recorded = $recordings === [] ? null : new Recorded($recordings, $console);
        $printer = new Printer($asJson, $recorded?->isExact ?? false);
        $batch = new Batch($arguments, $console);

        $declared = new Declared();
        [$found, $errors, $hasMatched] = [[], '', false];
        foreach ($batch->run(new HintsJob(Shared::extensionOptions($arguments)), $sources) as $result) {
            if ($result->error !== null) {
                $errors .= $asJson ? Json::error($result->error) : '';
                $hasMatched = true;
                continue;
            }
            [$records, $matches] = unserialize($result->output);
            $hasMatched = $hasMatched || $matches;
            $declared->add($records);
            $found[] = [$result->task, $records];
        }
        if (!$hasMatched) {
            throw Shared::noMatch($arguments);
        }

        $rows = [];
        foreach ($found as [$source, $records]) {
            $hints = self::hintsThatHold($records, $declared);
            foreach ($recorded?->addCounts($source, $hints) ?? $hints as $hint) {
                $rows[$hint['count'] ?? -1][] = $printer->line($source->name, $hint);
            }
        }
        krsort($rows);
        // A name can stand twice on one line. In JSON the two have their own offsets.
        $output->write($errors . implode(array_unique(array_merge(...$rows))));
        return $recorded?->hasProblems ? ExitStatus::TROUBLE : $batch->exitStatus($rows !== []);
    }

    /**
     * @param list<array<string, mixed>> $records
     * @return list<Hint> in the order of the source
     */
    private static function hintsThatHold(array $records, Declared $declared): array
    {
        $holds = static fn (array $record): bool => $record['type'] === 'hint' && !$declared->silences($record);
        $hints = array_filter($records, $holds);
        usort($hints, static fn (array $one, array $other): int
            => [$one['line'], $one['offset'] ?? 0] <=> [$other['line'], $other['offset'] ?? 0]);
        return $hints;
    }
}
