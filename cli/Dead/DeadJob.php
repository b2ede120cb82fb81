<?php

declare(strict_types=1);

namespace Vld\Cli\Dead;

use Vld\Cli\Console;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;

/** The job that lists the source of one input that can never run, a line for each finding. */
final class DeadJob
{
    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $asJson)
    {
    }

    public function __invoke(Source $source): string
    {
        $findings = [];
        // With PHP's constants left unknown, a test of PHP_VERSION_ID is not taken for `if (false)`.
        $bodies = $source->inspect($this->options + ['fold_constants' => false, 'only_dead' => true, 'max_paths' => 0]);
        $lines = $bodies === [] ? [] : preg_split('/\r\n?|\n/', $source->text());
        foreach ($bodies as $record) {
            foreach ($record['dead_runs'] as $run) {
                if (!$run['filler'] && !self::dependsOnPlace($run['cause'], $lines[$run['cause_line'] - 1] ?? '')) {
                    $findings["{$run['line']} {$run['reason']}"] ??= $run + ['name' => $record['name']];
                }
            }
        }
        usort($findings, static fn (array $one, array $other): int => $one['line'] <=> $other['line']);

        $text = '';
        foreach ($findings as $finding) {
            $text .= $this->asJson
                ? Json::line('dead', $source->name, [
                    'line' => $finding['line'],
                    'name' => $finding['name'],
                    'cause' => $finding['cause'],
                    'cause_line' => $finding['cause_line'],
                    'reason' => $finding['reason'],
                ])
                : Console::escape("$source->name:{$finding['line']}: {$finding['reason']}") . "\n";
        }
        return $text;
    }

    /** The compiler always fills in __FILE__ and __DIR__, so a test of them is constant only where the file is now. */
    private static function dependsOnPlace(string $cause, string $line): bool
    {
        return str_starts_with($cause, 'always_') && preg_match('/\b__(FILE|DIR)__\b/i', $line) === 1;
    }
}
