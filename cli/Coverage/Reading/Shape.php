<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

/**
 * Decodes records, and checks the fields that merging reads, so that no later step has to doubt them.
 *
 * A shape is the name of a type, or an array of shapes by field. A field that starts with "?" can be absent, "[]"
 * stands for the items of a list, and "*" for the values of a map.
 */
final class Shape
{
    public const HEADER = [
        'php' => 'string', '?folder' => 'string', '?modes' => ['[]' => 'string'], '?settings' => ['*' => 'string'],
        '?sources' => ['[]' => 'string'],
    ];

    public const SOURCE = [
        'key' => 'string', 'file' => 'string', '?md5' => 'string', '?stage' => 'string', '?from_string' => 'bool',
        '?text' => 'string',
        '?bodies' => ['[]' => self::ORIGIN + [
            'id' => 'string', '?complexity' => 'int', '?graph' => 'string', '?lines' => ['[]' => 'int'],
            '?branches' => ['[]' => ['line' => 'int', 'block' => 'int', '?label' => 'string']],
        ]],
    ];

    public const COUNTERS = [
        'bodies' => ['[]' => self::CALLS + [
            'id' => 'string', '?lines' => ['[]' => 'int'], '?branches' => ['[]' => 'int'], '?blocks' => ['[]' => 'int'],
            '?edges' => ['[]' => 'int'], '?steps' => ['*' => 'int'], '?work' => ['*' => 'int'],
            '?builtins' => ['*' => 'int'],
        ]],
    ];

    public const CLASS_RECORD = self::ORIGIN + ['file' => 'string'];

    public const BODY_RECORD = self::ORIGIN + self::CALLS + [
        'file' => 'string', '?id' => 'string', 'stage' => 'string', 'complexity' => 'int', '?source' => 'string',
        'ops' => ['[]' => ['opcode' => 'string', 'line' => 'int', 'dead' => 'bool', 'text' => 'string']],
        'blocks' => ['[]' => [
            'first_op' => 'int', 'last_op' => 'int', '?stopped_at' => 'int',
            'successors' => ['[]' => ['?block' => 'int', '?label' => 'string', '?branch' => 'int']],
        ]],
    ];

    private const ORIGIN = [
        'name' => 'string', 'kind' => 'string', '?class' => 'string', 'line_start' => 'int', 'line_end' => 'int',
    ];

    private const CALLS = [
        '?calls' => 'int',
        '?callers' => ['[]' => [
            '?file' => 'string', '?id' => 'string', '?name' => 'string', '?line' => 'int', 'calls' => 'int',
        ]],
    ];

    /** A literal in an op can nest as deeply as PHP compiles it. */
    private const MAX_DEPTH = 1 << 30;

    /**
     * @param array<string, mixed> $shape
     * @return array<string, mixed>
     * @throws BadRecord
     */
    public static function decode(string $line, array $shape = []): array
    {
        $record = json_decode($line, true, self::MAX_DEPTH);
        if (!is_array($record)) {
            throw new BadRecord('this record is cut short or damaged');
        }
        self::check($record, $shape);
        return $record;
    }

    /**
     * @param array<mixed> $value
     * @param array<string, mixed> $shape
     * @throws BadRecord
     */
    public static function check(array $value, array $shape): void
    {
        self::checkAll([$value], $shape, '');
    }

    /**
     * @param array<string, mixed> $body of BODY_RECORD
     * @throws BadRecord unless its blocks follow one another among its ops, and its edges lead to them
     */
    public static function checkBlocks(array $body): void
    {
        [$next, $fits] = [0, $body['blocks'] !== []];
        foreach ($body['blocks'] as $block) {
            $fits = $fits && $next <= $block['first_op'] && $block['first_op'] <= $block['last_op'];
            $next = $block['last_op'] + 1;
            foreach ($block['successors'] as $successor) {
                $fits = $fits && isset($body['blocks'][$successor['block'] ?? 0]);
            }
        }
        if (!$fits || $next > count($body['ops'])) {
            throw new BadRecord('this record is damaged: its blocks do not fit its ops');
        }
    }

    /**
     * Takes one field of all the values at a time, so that PHP's own functions do the looping.
     *
     * @param list<array<mixed>> $values
     * @param array<string, mixed> $shape
     */
    private static function checkAll(array $values, array $shape, string $name): void
    {
        foreach ($shape as $key => $inner) {
            if ($key === '[]' || $key === '*') {
                $lists = array_map('array_values', $values);
                [$field, $items, $isWhole] = [$name, array_merge(...$lists), $key === '*' || $lists === $values];
            } else {
                $field = ltrim($key, '?');
                $items = array_column($values, $field);
                $isWhole = $key !== $field || count($items) === count($values);
            }
            $fitting = array_values(array_filter($items, is_array($inner) ? 'is_array' : "is_$inner"));
            $absent = $key[0] === '?' ? count(array_keys($items, null, true)) : 0;
            if (!$isWhole || count($fitting) + $absent < count($items)) {
                throw new BadRecord("this record is damaged: \"$field\" is missing or of the wrong type");
            }
            if (is_array($inner) && $fitting !== []) {
                self::checkAll($fitting, $inner, $field);
            }
        }
    }
}
