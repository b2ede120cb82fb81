<?php

declare(strict_types=1);

namespace Vld\Cli\Dead;

use Vld\Cli\Console;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;
use Vld\Cli\Options\Shared;

/**
 * The job that lists the source of one input that can never run, a line for each finding.
 *
 * @phpstan-import-type BodyRecord from \Vld\Cli\Records
 * @phpstan-import-type ClassRecord from \Vld\Cli\Records
 * @phpstan-type Finding array{line: int, name: string, cause: string, cause_line: int, reason: string}
 */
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
        // With `portable`, a test of PHP_VERSION_ID or __DIR__ is not taken for `if (false)`.
        $options = $this->options + ['portable' => true, 'max_paths' => 0];
        // Leaving out the live bodies is faster, but hides whether the filters have left any. So it waits for a match.
        $records = $source->inspect($options + ['only_dead' => $this->hasMatched]);
        $this->hasMatched = $this->hasMatched || $records !== [];
        if (!$this->hasMatched) {
            return null;
        }

        $text = '';
        foreach (self::findings($records) as $finding) {
            $text .= $this->asJson
                ? Json::line('dead', $source->name, $finding)
                : Console::escape("$source->name:{$finding['line']}: {$finding['reason']}") . "\n";
        }
        return $text;
    }

    /**
     * @param list<BodyRecord|ClassRecord> $records
     * @return list<Finding> by line, and each reason once for a line
     */
    private static function findings(array $records): array
    {
        $findings = [];
        foreach ($records as $record) {
            foreach ($record['dead_runs'] ?? [] as $run) {
                if (!$run['filler']) {
                    $findings["{$run['line']} {$run['reason']}"] ??= [
                        'line' => $run['line'],
                        'name' => $record['name'],
                        'cause' => $run['cause'],
                        'cause_line' => $run['cause_line'],
                        'reason' => $run['reason'],
                    ];
                }
            }
        }
        usort($findings, static fn (array $one, array $other): int => $one['line'] <=> $other['line']);
        return $findings;
    }
}
