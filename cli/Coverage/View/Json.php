<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Coverage\MergedBody;
use Vld\Cli\Coverage\MergedFile;
use Vld\Cli\Coverage\Reading\Reader;
use Vld\Cli\Coverage\Texts;

/** Writes merged results as one recording, which can be merged again. An object is the job for one file. */
final class Json
{
    /** @param array<string, bool|int|string> $options as for Vld\render_file() */
    public function __construct(private array $options)
    {
    }

    /** @param array<string, mixed> $fields with texts as bytes */
    public static function record(string $type, array $fields = []): string
    {
        return Texts::line(['schema' => Reader::SCHEMA, 'type' => $type] + Texts::toUtf8($fields));
    }

    /** A body with several graphs is in as many `source` records. The first has all that the graphs share. */
    public function __invoke(MergedFile $file): string
    {
        [$descriptions, $counters] = [[[]], []];
        foreach ($file->sortedBodies() as $body) {
            foreach ($body->graphs() ?: [['description' => $body->origin, 'counters' => []]] as $rank => $graph) {
                $shared = $rank === 0 ? self::sharedCounters($body) : ['lines' => []];
                $lines = isset($graph['description']['graph']) ? ['lines' => array_keys($shared['lines'])] : [];
                $descriptions[$rank][] = array_replace($graph['description'], $lines);

                $own = array_replace($shared, ['lines' => array_values($shared['lines'])], $graph['counters']);
                if (array_filter([...$own['lines'], ...$own['blocks'] ?? [], $own['calls'] ?? 0]) !== []) {
                    $counters[$rank][] = ['id' => $body->origin['id']] + self::tidy($own);
                }
            }
        }

        $text = '';
        foreach ($descriptions as $rank => $bodies) {
            $source = ['file' => $file->file] + array_diff_key($file->facts, ['text' => 0]) + ['bodies' => $bodies];
            $key = ['key' => substr(md5(serialize($source)), 0, 16)];
            $text .= self::record('source', $key + $source + $file->facts)
                . (isset($counters[$rank]) ? self::record('counters', $key + ['bodies' => $counters[$rank]]) : '')
                . ($rank === 0 ? $file->json($this->options) : '');
        }
        return $text;
    }

    /** @return array<string, mixed> */
    private static function sharedCounters(MergedBody $body): array
    {
        return array_replace($body->counters, ['callers' => $body->callers]);
    }

    /**
     * Leaves out what is empty, and sorts the maps, whose order would otherwise tell which recording came first.
     *
     * @param array<string, mixed> $counters
     * @return array<string, mixed>
     */
    private static function tidy(array $counters): array
    {
        foreach (['steps', 'work', 'builtins'] as $field) {
            $map = array_filter($counters[$field] ?? []);
            ksort($map, SORT_NATURAL);
            $counters[$field] = $map === [] ? null : (object) $map;
        }
        ksort($counters);
        return array_filter($counters);
    }
}
