<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * Packs the ops of a stored body record, whose code the extension cannot compile again.
 *
 * The form is that of src/render/records/packed_ops.c. A stored op does not say where its operands stand in its text,
 * so only its result and its opcode become spans.
 *
 * @phpstan-import-type OpRecord from \Vld\Cli\Records
 * @phpstan-type PackedOps array{text: string, lines: list<int>, states: string, stubs: list<int>, counts?: list<int>}
 */
final class StoredOps
{
    /** The state of a dead op that is not filler. */
    public const DEAD = 'd';

    /**
     * @param list<OpRecord> $ops
     * @return PackedOps
     */
    public static function pack(array $ops): array
    {
        $packed = [
            'text' => implode("\n", array_map([self::class, 'text'], $ops)),
            'lines' => Deltas::steps(array_column($ops, 'line'), 1),
            'states' => implode(array_map([self::class, 'state'], $ops)),
            'stubs' => [],
        ];
        if (array_column($ops, 'count') !== []) {
            $packed['counts'] = array_map(static fn (array $op): int => $op['count'] ?? 0, $ops);
        }
        return $packed;
    }

    /** @param OpRecord $op */
    private static function text(array $op): string
    {
        [$result, $operands] = explode(isset($op['result']) ? " = {$op['opcode']}" : $op['opcode'], $op['text'], 2);
        return (isset($op['result']) ? "\tv$result\t = " : '') . "\to{$op['opcode']}\t$operands";
    }

    /** @param OpRecord $op */
    private static function state(array $op): string
    {
        return match (true) {
            $op['dead'] => isset($op['filler']) ? 'f' : self::DEAD,
            !isset($op['ran']) => 'l',
            $op['ran'] => 'r',
            default => isset($op['missed']) ? 'm' : 'u',
        };
    }
}
