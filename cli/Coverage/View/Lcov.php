<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Console;
use Vld\Cli\Coverage\FileCoverage;

/** The tracefile format that geninfo(1) describes. */
final class Lcov
{
    /** @param list<FileCoverage> $files */
    public static function render(array $files): string
    {
        $text = '';
        foreach ($files as $file) {
            // The format has no escapes, and readers open the path, so all but a control character stays as it is.
            $path = preg_match('/[\x00-\x1f\x7f]/', $file->name) === 1 ? Console::escape($file->name) : $file->name;
            $text .= "TN:\nSF:$path\n" . self::functions($file) . self::branches($file) . self::lines($file)
                . "end_of_record\n";
        }
        return $text;
    }

    private static function functions(FileCoverage $file): string
    {
        [$places, $counts] = ['', ''];
        foreach ($file->functions() as $name => $body) {
            $name = str_replace(',', '\x2C', Console::escape($name));
            $places .= "FN:$body->firstLine,$name\n";
            $counts .= "FNDA:$body->count,$name\n";
        }
        $share = $file->functionShare();
        return "$places{$counts}FNF:$share->total\nFNH:$share->covered\n";
    }

    /** A dash in place of the count says that the line of the branch never ran. */
    private static function branches(FileCoverage $file): string
    {
        $text = '';
        foreach ($file->branches as $line => $branches) {
            $counts = array_column($branches, 'count');
            $ran = ($file->lines[$line] ?? 0) > 0 || max($counts) > 0;
            foreach ($counts as $index => $count) {
                $text .= "BRDA:$line,0,$index," . ($ran ? $count : '-') . "\n";
            }
        }
        $share = $file->branchShare();
        return "{$text}BRF:$share->total\nBRH:$share->covered\n";
    }

    private static function lines(FileCoverage $file): string
    {
        $text = '';
        foreach ($file->lines as $line => $count) {
            $text .= "DA:$line,$count\n";
        }
        $share = $file->lineShare();
        return "{$text}LF:$share->total\nLH:$share->covered\n";
    }
}
