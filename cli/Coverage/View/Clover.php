<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Coverage\FileCoverage;
use Vld\Cli\Coverage\Totals;

/** Clover's XML. A line with branches is a "cond", and its exact share of them goes into the metrics. */
final class Clover
{
    /** Some readers know the format only by this attribute. */
    private const FORMAT_VERSION = '3.2.0';

    /** @param list<FileCoverage> $files */
    public static function render(array $files, int $time): string
    {
        $children = implode(array_map([self::class, 'file'], $files))
            . self::metrics(new Totals(...$files), ['files' => count($files)]);
        $project = Xml::element('project', ['timestamp' => $time], $children);
        return Xml::DECLARATION
            . Xml::element('coverage', ['generated' => $time, 'clover' => self::FORMAT_VERSION], $project);
    }

    private static function file(FileCoverage $file): string
    {
        [$classes, $lines] = [[], []];
        foreach ($file->functions() as $name => $body) {
            if ($body->class !== null) {
                $classes[$body->class][] = $body;
            }
            $lines[$body->firstLine][] = Xml::element('line', [
                'num' => $body->firstLine,
                'type' => 'method',
                'name' => $name,
                'complexity' => $body->complexity,
                'count' => $body->count,
            ]);
        }
        foreach ($file->lines as $line => $count) {
            $kind = isset($file->branches[$line]) ? self::condition($file->branches[$line]) : ['type' => 'stmt'];
            $lines[$line][] = Xml::element('line', ['num' => $line] + $kind + ['count' => $count]);
        }
        ksort($lines);

        $children = '';
        foreach ($classes as $class => $methods) {
            $children .= Xml::element('class', ['name' => $class], self::metrics(new Totals(...$methods)));
        }
        $children .= implode(array_merge(...array_values($lines)))
            . self::metrics(new Totals($file), ['classes' => count($classes)]);
        return Xml::element('file', ['name' => $file->name, 'path' => $file->name], $children);
    }

    /**
     * The format gives a line two ways to go, and readers take it as fully covered if neither count is 0. So any line
     * but a plain condition has its most taken branch as "true", and its least taken one as "false".
     *
     * @param non-empty-list<array{label: string, count: int}> $branches
     * @return array{type: string, truecount: int, falsecount: int}
     */
    private static function condition(array $branches): array
    {
        $counts = array_column($branches, 'count');
        $ways = array_column($branches, 'count', 'label');
        return count($branches) === 2 && isset($ways['true'], $ways['false'])
            ? ['type' => 'cond', 'truecount' => $ways['true'], 'falsecount' => $ways['false']]
            : ['type' => 'cond', 'truecount' => max($counts), 'falsecount' => min($counts)];
    }

    /** @param array<string, int> $sizes */
    private static function metrics(Totals $totals, array $sizes = []): string
    {
        $shares = [
            'methods' => $totals->functions,
            'conditionals' => $totals->branches,
            'statements' => $totals->lines,
            'elements' => $totals->functions->plus($totals->branches)->plus($totals->lines),
        ];
        $attributes = $sizes + ['complexity' => $totals->complexity];
        foreach ($shares as $name => $share) {
            $attributes += [$name => $share->total, "covered$name" => $share->covered];
        }
        return Xml::element('metrics', $attributes);
    }
}
