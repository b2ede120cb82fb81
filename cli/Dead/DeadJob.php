<?php

declare(strict_types=1);

namespace Vld\Cli\Dead;

use Vld\Cli\Console;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;
use Vld\Cli\Options\Shared;

/** The job that lists the source of one input that can never run, a line for each finding. */
final class DeadJob
{
    private bool $hasMatched;

    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $asJson)
    {
        $this->hasMatched = !Shared::hasFilters($options);
    }

    public function __invoke(Source $source): ?string
    {
        $findings = [];
        // With `portable`, a test of PHP_VERSION_ID or __DIR__ is not taken for `if (false)`.
        $options = $this->options + ['portable' => true, 'max_paths' => 0];
        // Leaving out the live bodies is faster, but hides whether the filters have left any. So it waits for a match.
        $bodies = $source->inspect($options + ['only_dead' => $this->hasMatched]);
        $this->hasMatched = $this->hasMatched || $bodies !== [];
        if (!$this->hasMatched) {
            return null;
        }
        foreach ($bodies as $record) {
            foreach ($record['dead_runs'] ?? [] as $run) {
                if (!$run['filler']) {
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
}
