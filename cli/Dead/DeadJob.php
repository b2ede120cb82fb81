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
    /** The compiler always folds these, but their value depends on the file's place or on the width of an int. */
    private const LOCAL_CONSTANT = '/\b__(FILE|DIR)__\b|<<|>>|\b(\d{10}|0x[\da-f]{8})/i';

    private const MOST_LINES_OF_CONDITION = 20;

    private bool $hasMatched;

    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $asJson)
    {
        $this->hasMatched = !Shared::hasFilters($options);
    }

    public function __invoke(Source $source): ?string
    {
        $findings = [];
        // With PHP's constants left unknown, a test of PHP_VERSION_ID is not taken for `if (false)`.
        $options = $this->options + ['fold_constants' => false, 'max_paths' => 0];
        // Leaving out the live bodies is faster, but hides whether the filters have left any.
        $bodies = $source->inspect($options + ['only_dead' => $this->hasMatched]);
        $this->hasMatched = $this->hasMatched || $bodies !== [];
        if (!$this->hasMatched) {
            return null;
        }
        $lines = $bodies === [] ? [] : preg_split('/\r\n?|\n/', $source->text());
        foreach ($bodies as $record) {
            foreach ($record['dead_runs'] ?? [] as $run) {
                if (!$run['filler'] && !self::isDeadOnlyHere($run, $lines)) {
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

    /**
     * @param array<string, mixed> $run
     * @param list<string> $lines
     */
    private static function isDeadOnlyHere(array $run, array $lines): bool
    {
        if (!str_starts_with($run['cause'], 'always_')) {
            return false;
        }
        // The condition goes on, in both directions, up to a brace, a semicolon, or a line without code.
        $goesOn = static fn (int $index): bool => isset($lines[$index])
            && preg_match('~([;{}]|\*/|^)\s*(//.*|#.*)?$~', $lines[$index]) !== 1
            && abs($index - $run['cause_line']) < self::MOST_LINES_OF_CONDITION;
        $first = $last = $run['cause_line'] - 1;
        while ($goesOn($first - 1)) {
            $first--;
        }
        while ($goesOn($last)) {
            $last++;
        }
        return preg_grep(self::LOCAL_CONSTANT, array_slice($lines, $first, $last - $first + 1)) !== [];
    }
}
