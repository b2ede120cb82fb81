<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/**
 * Brings the results in a stored body record up to date with the merged counters.
 *
 * The record is from one of the merged recordings, so all that the sum has missed is marked as missed in it. It is
 * enough to take those marks off what has run since, and no rule about what counts is needed here.
 */
final class Overlay
{
    /**
     * @param array<string, mixed> $record
     * @param list<string> $modes
     * @return array<string, mixed>
     */
    public static function apply(array $record, MergedBody $body, array $modes): array
    {
        $results = $body->results();
        $isExact = in_array('counts', $modes, true);
        if (in_array('calls', $modes, true)) {
            $record['calls'] = $results['calls'];
            $record['callers'] = Texts::toUtf8($results['callers']);
        }
        if (!isset($results['graph'])) {
            return $record;
        }

        $coverage = new BodyCoverage($body, $isExact);
        $record['coverage'] = [
            'lines' => (array) $coverage->lineShare(),
            'branches' => (array) $coverage->branchShare(),
        ];
        $record['lines'] = [];
        foreach ($coverage->lines as $line => $count) {
            $record['lines'][] = self::mark(['line' => $line], 'ran', $count, $isExact);
        }
        unset($record['ops_run']);
        if ($isExact) {
            $record['ops_run'] = array_sum($coverage->work);
        }
        return isset($record['blocks']) ? self::applyToBlocks($record, $results, $isExact) : $record;
    }

    /**
     * @param array<string, mixed> $record
     * @param array<string, mixed> $results
     * @return array<string, mixed>
     */
    private static function applyToBlocks(array $record, array $results, bool $isExact): array
    {
        $edge = 0;
        foreach ($record['blocks'] as $number => $block) {
            $count = $results['blocks'][$number] ?? 0;
            $block = self::mark($block, 'ran', $count, $isExact);
            [$furthest, $step] = [null, 0];
            for ($op = $block['first_op']; $op <= $block['last_op']; $op++) {
                if (empty($record['ops'][$op]['depends_on_loading'])) {
                    $count += $results['steps']["$number:" . $step++] ?? 0;
                }
                $record['ops'][$op] = self::mark($record['ops'][$op], 'ran', $count, $isExact);
                $furthest = $count > 0 ? $op : $furthest;
            }
            foreach ($block['successors'] as $index => $successor) {
                $count = $results['edges'][$edge++] ?? 0;
                $furthest = $count > 0 ? null : $furthest;
                if (isset($successor['branch']) && ($results['branches'][$successor['branch']] ?? 0) > 0) {
                    unset($successor['missed']);
                }
                $block['successors'][$index] = self::mark($successor, 'taken', $count, $isExact);
            }
            unset($block['stopped_at']);
            $record['blocks'][$number] = $block + ($furthest === null ? [] : ['stopped_at' => $furthest]);
        }
        return $record;
    }

    /**
     * @param array<string, mixed> $thing a line, block, op or successor
     * @return array<string, mixed>
     */
    private static function mark(array $thing, string $verdict, int $count, bool $isExact): array
    {
        $thing[$verdict] = $count > 0;
        $thing['count'] = $count;
        if (!$isExact) {
            unset($thing['count']);
        }
        if ($count > 0) {
            unset($thing['missed']);
        }
        return $thing;
    }
}
