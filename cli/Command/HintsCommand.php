<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Hints\Declared;
use Vld\Cli\Hints\HintsJob;
use Vld\Cli\Input\Source;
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
                ...Shared::options('only', 'exclude', 'code', 'suffixes', 'jobs', 'output'),
            ],
            [
                'vld hints src' => 'What keeps PHP from compiling a project better',
                'vld hints src --view=json' => 'The same with exact places, for a program that makes the edits',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        $asJson = $arguments->value('view') === 'json';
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

        $lines = [];
        foreach ($found as [$source, $records]) {
            foreach (self::hintsThatHold($records, $declared) as $hint) {
                $lines[] = $asJson ? self::json($source, $hint) : self::text($source, $hint);
            }
        }
        // A name can stand twice on one line. In JSON the two have their own offsets.
        $output->write($errors . implode(array_unique($lines)));
        return $batch->exitStatus($lines !== []);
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

    /** @param Hint $hint */
    private static function text(Source $source, array $hint): string
    {
        return Console::escape("$source->name:{$hint['line']}: " . Json::field($hint, 'message')) . "\n";
    }

    /** @param Hint $hint */
    private static function json(Source $source, array $hint): string
    {
        $own = array_flip(['schema', 'type', 'php', 'file', 'file_base64', 'passed_to', 'passed_to_base64']);
        return Json::line('hint', $source->name, array_diff_key($hint, $own));
    }
}
