<?php

declare(strict_types=1);

namespace Vld\Cli\Hints;

use Vld\Cli\Console;
use Vld\Cli\Json;

/**
 * Gives a hint its line of output.
 *
 * @phpstan-import-type Hint from Finder
 */
final class Printer
{
    /** Those that Json::line() writes by itself, and those that only Declared needs. */
    private const FIELDS_LEFT_OUT = ['schema', 'type', 'php', 'file', 'file_base64', 'passed_to', 'passed_to_base64'];

    /** @param bool $hasExactCounts whether a count says how often a line ran, and not just whether */
    public function __construct(private bool $asJson, private bool $hasExactCounts)
    {
    }

    /** @param Hint $hint */
    public function line(string $file, array $hint): string
    {
        if ($this->asJson) {
            return Json::line('hint', $file, array_diff_key($hint, array_flip(self::FIELDS_LEFT_OUT)));
        }
        $count = match (true) {
            !isset($hint['count']) => '',
            $hint['count'] === 0 => ' (never ran)',
            !$this->hasExactCounts => ' (ran)',
            $hint['count'] === 1 => ' (ran once)',
            default => ' (ran ' . number_format($hint['count']) . ' times)',
        };
        return Console::escape("$file:{$hint['line']}: " . Json::field($hint, 'message')) . "$count\n";
    }
}
