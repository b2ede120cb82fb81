<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** Joins the callers that are one line of code, although they were recorded in different checkouts. */
final class Callers
{
    /** @param array<MergedFile> $files whose bodies get their `callers`, in place of the counters of those */
    public static function resolve(array $files, Folders $folders): void
    {
        $named = [];
        foreach ($files as $file) {
            foreach ($file->bodies as $body) {
                $named[$file->file][$body->origin['name']][] = $body->origin;
            }
        }
        foreach ($files as $file) {
            foreach ($file->bodies as $body) {
                $body->callers = self::join($body->counters['callers'] ?? [], $folders, $named);
                unset($body->counters['callers']);
            }
        }
    }

    /**
     * @param array<string, int> $counts by Counters::callerKey()
     * @param array<string, array<string, list<array<string, mixed>>>> $named the bodies, by file and name
     * @return list<array<string, int|string>> the most frequent first, and PHP itself last among equals
     */
    private static function join(array $counts, Folders $folders, array $named): array
    {
        ksort($counts, SORT_STRING);
        $callers = [];
        foreach ($counts as $key => $calls) {
            $caller = Counters::caller($key);
            $caller['file'] = $folders->move($caller['file']);
            if ($caller['id'] === '') {
                $caller['id'] = self::findId($named[$caller['file']][$caller['name']] ?? [], $caller['line']);
            }
            // From PHP 8.4 on, the name of a closure can hold its folder, so the id is what tells callers apart.
            $place = sprintf("%s\0%010d\0", $caller['file'] ?: "\xFF", $caller['line']);
            $key = $place . ($caller['id'] ?: $caller['name']);
            $callers[$key] ??= array_filter($caller) + ['calls' => 0];
            $callers[$key]['calls'] += $calls;
        }
        $order = [array_column($callers, 'calls'), array_keys($callers)];
        $callers = array_values($callers);
        array_multisort($order[0], SORT_DESC, $order[1], SORT_STRING, $callers);
        return $callers;
    }

    /**
     * Schema 1 knows a caller only by its name and line.
     *
     * @param list<array<string, mixed>> $namesakes
     */
    private static function findId(array $namesakes, int $line): string
    {
        $around = array_filter(
            $namesakes,
            static fn (array $body): bool => $body['line_start'] <= $line && $line <= $body['line_end'],
        );
        return count($around) === 1 ? reset($around)['id'] : '';
    }
}
