<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Console;
use Vld\Cli\Json;

/** Packs one file for Page: a line for the index, then a compressed chunk. assets/data.js describes both. */
final class Packer
{
    /**
     * @param string $name the file as the page calls it
     * @param list<array<string, mixed>> $records
     * @param string|null $dot the DOT view of the same bodies, or null for no graphs
     * @param list<string> $input from GraphCommandLine::input()
     * @return string|null null if the file has no body to show
     */
    public static function pack(string $name, string $source, array $records, ?string $dot, array $input): ?string
    {
        $bodies = array_values(array_filter($records, static fn (array $record): bool => isset($record['ops'])));
        if ($bodies === []) {
            return null;
        }
        $branching = array_filter($bodies, static fn (array $body): bool => count($body['blocks']) > 1);
        $graphs = $dot === null
            ? array_fill_keys(array_keys($branching), 'This report was made with --no-graphs.')
            : Graphs::layOut($branching, $dot);

        $details = array_map([self::class, 'details'], $bodies);
        foreach ($graphs as $place => $graph) {
            $body = $bodies[$place];
            $details[$place] += is_array($graph) ? ['layout' => $graph] : [
                'no_graph' => $graph,
                'command' => GraphCommandLine::for($input, Json::field($body, 'name'), $body['stage']),
            ];
        }
        $summaries = array_map([self::class, 'summary'], $bodies);
        return self::json(['path' => Console::escape($name), 'bodies' => $summaries]) . "\n"
            . gzcompress(self::json(array_map([Deltas::class, 'encode'], $details)) . "\n" . $source);
    }

    /** @param array<mixed> $value */
    public static function json(array $value): string
    {
        return json_encode($value, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR);
    }

    /**
     * @param array<string, mixed> $body
     * @return array<string, mixed>
     */
    private static function summary(array $body): array
    {
        return [
            'name' => Console::escape(Json::field($body, 'name')),
            'line' => $body['line_start'],
            'end' => $body['line_end'],
            'ops' => count($body['ops']),
            'complexity' => $body['complexity'],
            'dead' => self::countTrue($body['ops'], 'dead') - self::countTrue($body['ops'], 'filler'),
        ] + array_intersect_key($body, array_flip(['calls', 'coverage']));
    }

    /**
     * @param array<string, mixed> $body
     * @return array<string, mixed>
     */
    private static function details(array $body): array
    {
        $unchanged = ['signature', 'stage', 'paths', 'blocks', 'dead_runs', 'cover'];
        return array_intersect_key($body, array_flip($unchanged)) + [
            'ops' => array_column($body['ops'], 'text'),
            'lines' => array_column($body['ops'], 'line'),
            'filler' => array_keys(array_filter($body['ops'], static fn (array $op): bool => isset($op['filler']))),
            'callers' => array_map([self::class, 'caller'], $body['callers'] ?? []),
        ];
    }

    /**
     * @param array<string, mixed> $caller
     * @return array<string, int|string> with no folder, which the page has no use for and its readers need not learn
     */
    private static function caller(array $caller): array
    {
        return ['calls' => $caller['calls']] + (!isset($caller['name']) ? [] : [
            'name' => Console::escape(Json::field($caller, 'name')),
            'file' => Console::escape(basename(Json::field($caller, 'file'))),
            'line' => $caller['line'],
        ]);
    }

    /** @param list<array<string, mixed>> $items */
    private static function countTrue(array $items, string $field): int
    {
        return count(array_filter(array_column($items, $field)));
    }
}
