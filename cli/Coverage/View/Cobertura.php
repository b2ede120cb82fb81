<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Application;
use Vld\Cli\Coverage\Coverage;
use Vld\Cli\Coverage\FileCoverage;
use Vld\Cli\Coverage\Share;
use Vld\Cli\Coverage\Totals;

/** Cobertura's XML. As is usual outside Java, a package is a folder and a class is a file. */
final class Cobertura
{
    /**
     * @param list<FileCoverage> $files
     * @param string $folder what their names are relative to
     */
    public static function render(array $files, string $folder, int $time): string
    {
        $packages = [];
        foreach ($files as $file) {
            $packages[dirname($file->name)][] = $file;
        }
        $totals = new Totals(...$files);
        $attributes = self::rates($totals) + [
            'lines-covered' => $totals->lines->covered,
            'lines-valid' => $totals->lines->total,
            'branches-covered' => $totals->branches->covered,
            'branches-valid' => $totals->branches->total,
            'version' => 'vld ' . Application::VERSION,
            'timestamp' => $time,
        ];
        $elements = array_map([self::class, 'package'], array_keys($packages), $packages);
        $children = Xml::element('sources', [], '<source>' . Xml::text($folder) . "</source>\n")
            . Xml::element('packages', [], implode($elements));
        return Xml::DECLARATION . Xml::element('coverage', $attributes, $children);
    }

    /** @param list<FileCoverage> $files */
    private static function package(int|string $folder, array $files): string
    {
        $classes = Xml::element('classes', [], implode(array_map([self::class, 'file'], $files)));
        return Xml::element('package', ['name' => $folder] + self::rates(new Totals(...$files)), $classes);
    }

    private static function file(FileCoverage $file): string
    {
        $methods = '';
        foreach ($file->functions() as $name => $body) {
            $attributes = ['name' => $name, 'signature' => ''] + self::rates(new Totals($body));
            $methods .= Xml::element('method', $attributes, self::lines($body));
        }
        return Xml::element(
            'class',
            ['name' => $file->name, 'filename' => $file->name] + self::rates(new Totals($file)),
            Xml::element('methods', [], $methods) . self::lines($file),
        );
    }

    private static function lines(Coverage $coverage): string
    {
        $text = '';
        foreach ($coverage->lines as $line => $count) {
            $attributes = ['number' => $line, 'hits' => $count];
            if (isset($coverage->branches[$line])) {
                $share = Share::of(array_column($coverage->branches[$line], 'count'));
                $attributes['branch'] = 'true';
                $attributes['condition-coverage'] = "{$share->percentage(0)} ($share->covered/$share->total)";
            }
            $text .= Xml::element('line', $attributes);
        }
        return Xml::element('lines', [], $text);
    }

    /** @return array<string, int|string> */
    private static function rates(Totals $totals): array
    {
        $rate = static fn (Share $share): string => number_format($share->rate(6), 6);
        return [
            'line-rate' => $rate($totals->lines),
            'branch-rate' => $rate($totals->branches),
            'complexity' => $totals->complexity,
        ];
    }
}
