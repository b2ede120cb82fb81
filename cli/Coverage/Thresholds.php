<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Console;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\UsageError;

/** --min-lines and --min-branches. They are compared in whole numbers, so that no rounding lets a figure pass. */
final class Thresholds
{
    private const MEASURES = ['lines', 'branches'];

    /** @return list<Option> */
    public static function options(): array
    {
        return array_map(static fn (string $measure): Option => new Option(
            "min-$measure",
            "Status 1 if less than N% of the $measure are covered",
            'N',
            validate: static function (string $value) use ($measure): void {
                if (preg_match('/^\d+(\.\d\d?)?$/D', $value) !== 1 || (float) $value > 100) {
                    throw new UsageError("--min-$measure must be a percentage such as 80 or 92.75, not '$value'");
                }
            },
        ), self::MEASURES);
    }

    /** Code without branches meets any threshold for them. No code at all meets none: something has gone wrong. */
    public static function areMet(Arguments $arguments, Totals $totals, Console $console): bool
    {
        $areMet = true;
        foreach (self::MEASURES as $measure) {
            $least = $arguments->value("min-$measure");
            $hundredths = (int) round((float) $least * 100);
            $share = $totals->$measure;
            if ($hundredths > 0 && $totals->lines->total === 0) {
                $console->error("--min-$measure=$least is not met: the recordings have no line that counts");
            } elseif ($share->covered * 10_000 < $hundredths * $share->total) {
                $console->error("--min-$measure=$least is not met: $share->covered of $share->total $measure are"
                    . " covered, which is {$share->percentage(2)}");
            } else {
                continue;
            }
            $areMet = false;
        }
        return $areMet;
    }
}
