<?php

declare(strict_types=1);

namespace Vld\Bench;

/** Markdown tables, and the figures in them. */
final class Table
{
    /**
     * @param list<string> $header
     * @param list<list<string>> $rows
     */
    public static function print(array $header, array $rows): void
    {
        $widths = [];
        foreach (array_keys($header) as $column) {
            $widths[] = max(array_map('strlen', array_column([$header, ...$rows], $column)));
        }
        $rule = array_map(static fn (int $width): string => str_repeat('-', $width), $widths);
        foreach ([$header, $rule, ...$rows] as $row) {
            echo '| ', implode(' | ', array_map('str_pad', $row, $widths)), " |\n";
        }
        echo "\n";
    }

    public static function time(float $milliseconds): string
    {
        return match (true) {
            is_nan($milliseconds) => 'failed',
            $milliseconds < 1000 => self::number($milliseconds) . ' ms',
            default => self::number($milliseconds / 1000) . ' s',
        };
    }

    public static function ratio(float $ratio): string
    {
        return is_nan($ratio) ? '-' : self::number($ratio) . 'x';
    }

    public static function bytes(float $bytes): string
    {
        return match (true) {
            is_nan($bytes) => 'failed',
            $bytes < 1000 => "$bytes B",
            $bytes < 1e6 => self::number($bytes / 1e3) . ' kB',
            default => self::number($bytes / 1e6) . ' MB',
        };
    }

    private static function number(float $value): string
    {
        return number_format($value, $value < 10 ? 2 : ($value < 100 ? 1 : 0));
    }
}
