<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * Stores numbers as differences from their neighbours, which repeat and so compress better.
 * assets/packing.js undoes each function.
 *
 * @phpstan-import-type BlockRecord from \Vld\Cli\Records
 * @phpstan-import-type Layout from Skeleton
 */
final class Deltas
{
    /**
     * @param list<int> $numbers
     * @return list<int> each less the one that is $distance places before it
     */
    public static function steps(array $numbers, int $distance): array
    {
        $steps = [];
        foreach ($numbers as $index => $number) {
            $steps[] = $number - ($numbers[$index - $distance] ?? 0);
        }
        return $steps;
    }

    /**
     * @param array<int, int> $map
     * @return array{list<int>, list<int>} the steps of its keys, and of its values
     */
    public static function pairs(array $map): array
    {
        return [self::steps(array_keys($map), 1), self::steps(array_values($map), 1)];
    }

    /**
     * @param list<BlockRecord> $blocks
     * @return list<BlockRecord> each starts from the end of the one before it, and its targets count from itself
     */
    public static function blocks(array $blocks): array
    {
        $end = 0;
        foreach ($blocks as $number => $block) {
            foreach ($block['successors'] as $index => ['block' => $target]) {
                $block['successors'][$index]['block'] = $target === null ? null : $target - $number;
            }
            ['first_op' => $first, 'last_op' => $last] = $block;
            $block['first_op'] = $first - $end;
            $block['last_op'] = $last - $first;
            $blocks[$number] = $block;
            $end = $last;
        }
        return $blocks;
    }

    /**
     * @param Layout $layout
     * @return Layout each edge's points start from the centre of the node that it leaves
     */
    public static function layout(array $layout): array
    {
        foreach ($layout['edges'] as $index => $edge) {
            $centre = array_slice($layout['nodes'][$edge[0]], 0, 2);
            $layout['edges'][$index][3] = array_slice(self::steps(array_merge($centre, $edge[3]), 2), 2);
        }
        return $layout;
    }
}
