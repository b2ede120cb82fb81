<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * Stores a body's numbers as differences from their neighbours, which repeat and so compress better.
 * assets/deltas.js undoes each step.
 */
final class Deltas
{
    /**
     * @param array<string, mixed> $body the PackedBody of assets/data.js
     * @return array<string, mixed>
     */
    public static function encode(array $body): array
    {
        $body['ops'] = self::ops($body['ops']);
        $body['lines'] = self::steps($body['lines'], 1);
        $body['blocks'] = self::blocks($body['blocks']);
        foreach ($body['layout']['edges'] ?? [] as $index => [$from, , , $points]) {
            $centre = array_slice($body['layout']['nodes'][$from], 0, 2);
            $body['layout']['edges'][$index][3] = array_slice(self::steps([...$centre, ...$points], 2), 2);
        }
        return $body;
    }

    /**
     * @param list<int> $numbers
     * @return list<int> each less the one that is $distance places before it
     */
    private static function steps(array $numbers, int $distance): array
    {
        $steps = [];
        foreach ($numbers as $index => $number) {
            $steps[] = $number - ($numbers[$index - $distance] ?? 0);
        }
        return $steps;
    }

    /**
     * A tab marks each changed number, since an op's text has none of its own.
     *
     * @param list<string> $texts
     * @return list<string>
     */
    private static function ops(array $texts): array
    {
        $last = ['~' => 0, 'B' => 0];
        return preg_replace_callback('/([~@B])([1-9]\d{0,8})\b/', static function (array $match) use (&$last): string {
            $series = strtr($match[1], '@', '~');
            [$step, $last[$series]] = [$match[2] - $last[$series], (int) $match[2]];
            return "$match[1]\t$step";
        }, $texts);
    }

    /**
     * @param list<array<string, mixed>> $blocks
     * @return list<array<string, mixed>>
     */
    private static function blocks(array $blocks): array
    {
        $end = 0;
        foreach ($blocks as $number => $block) {
            foreach ($block['successors'] as $index => ['block' => $target]) {
                $block['successors'][$index]['block'] = $target === null ? null : $target - $number;
            }
            ['first_op' => $first, 'last_op' => $last] = $block;
            $blocks[$number] = ['first_op' => $first - $end, 'last_op' => $last - $first] + $block;
            $end = $last;
        }
        return $blocks;
    }
}
