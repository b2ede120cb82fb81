<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

use Vld\Cli\Coverage\Texts;

/**
 * Reads recordings in schema 1, by making a small recording in today's schema of each record.
 *
 * Schema 1 has body and class records only, with no folder, hash, id or end. So a body is known by its file, name and
 * line. Its branches count as they did then. It had no lines, which are worked out from its ops.
 */
final class Schema1
{
    /** Opcodes that have one way out that is no choice in the source. */
    private const WITH_FALLBACK = [
        'FE_RESET_R', 'FE_RESET_RW', 'ASSERT_CHECK', 'SWITCH_LONG', 'SWITCH_STRING', 'JMP_FRAMELESS',
    ];

    /** Opcodes that make no line count. */
    private const WITHOUT_SOURCE = [
        'RECV', 'RECV_VARIADIC', 'GENERATOR_CREATE', 'VERIFY_NEVER_TYPE', 'MATCH_ERROR', 'NOP', 'FREE', 'FE_FREE',
        'FAST_CALL', 'FAST_RET', 'DISCARD_EXCEPTION', 'END_SILENCE', 'TICKS', 'EXT_STMT', 'EXT_NOP', 'EXT_FCALL_END',
        'DECLARE_CLASS', 'DECLARE_CLASS_DELAYED',
    ];

    /** @var array<string, mixed> the fields of the `source` record of the unit that is being read */
    private array $unit = [];

    /** @var array<string, int> how often each name and line has come in that unit */
    private array $namesakes = [];

    /** @var list<string> class records do not tell a recording from a dump, so they wait for the first body */
    private array $waiting = [];

    private bool $isRecording = false;

    /**
     * @return list<string>
     * @throws BadRecord
     */
    public function upgrade(string $line): array
    {
        $record = Shape::decode($line, ['type' => 'string']);
        if ($record['type'] === 'class') {
            Shape::check($record, Shape::CLASS_RECORD + ['php' => 'string']);
            array_push($this->waiting, ...$this->recording($record, [], [], []));
        } elseif ($record['type'] === 'body') {
            Shape::check($record, Shape::BODY_RECORD + ['php' => 'string']);
            Shape::checkBlocks($record);
            $this->isRecording = isset($record['calls']) || isset($record['coverage']);
            array_push($this->waiting, ...$this->isRecording ? $this->body($record) : throw BadRecord::noRecording());
        }
        return $this->isRecording ? array_splice($this->waiting, 0) : [];
    }

    /**
     * @param array<string, mixed> $record
     * @return list<string>
     */
    private function body(array $record): array
    {
        $record['id'] = $this->identify($record);
        $description = self::pick($record, 'id', 'name', 'kind', 'class', 'line_start', 'line_end', 'complexity');
        $counters = self::pick($record, 'id', 'calls', 'callers');
        $modes = array_values(array_intersect_key(['calls' => 'calls', 'coverage' => 'branches'], $record));
        if (isset($record['coverage'])) {
            $isAbstract = ($record['coverage']['ran'] ?? 0) === 0 && ($record['coverage']['missed'] ?? 0) === 0;
            $lines = $isAbstract ? [] : self::markOps($record);
            $branches = $isAbstract ? [] : self::markBranches($record);
            $description += [
                'graph' => self::graph($record),
                'lines' => array_keys($lines),
                'branches' => array_column($branches, 0),
            ];
            $counters += ['lines' => array_values($lines), 'branches' => array_column($branches, 1)]
                + self::counters($record['blocks']);
        }
        return $this->recording($record, $modes, [$description], [$counters]);
    }

    /**
     * Closures that share a line are told apart by their order. Anything else that comes again starts a new unit.
     *
     * @param array<string, mixed> $record
     */
    private function identify(array $record): string
    {
        $place = "{$record['line_start']} {$record['name']}";
        $isAgain = $record['kind'] !== 'closure' && isset($this->namesakes[$place]);
        if ($isAgain || $record['kind'] === 'main' || $record['file'] !== ($this->unit['file'] ?? null)) {
            $this->namesakes = [];
            $this->unit = self::pick($record, 'file', 'stage');
        }
        if (isset($record['source'])) {
            $text = Texts::toBytes(self::pick($record, 'source'))['source'];
            $this->unit += Texts::toUtf8(['md5' => md5($text), 'from_string' => true, 'text' => $text]);
        }
        $this->namesakes[$place] = ($this->namesakes[$place] ?? 0) + 1;
        return self::hash([$place, $this->namesakes[$place]]);
    }

    /**
     * @param array<string, mixed> $record gets `missed` on its ops and blocks, as schema 2 has it
     * @return array<int, int> by line that counts: whether it ran
     */
    private static function markOps(array &$record): array
    {
        $lines = [];
        foreach ($record['blocks'] as $number => $block) {
            for ($n = $block['first_op']; $n <= $block['last_op']; $n++) {
                $ran = !empty($block['ran']) && $n <= ($block['stopped_at'] ?? $n);
                if (self::standsForSource($record, $n) && ($ran || empty($block['fallback']))) {
                    $line = $record['ops'][$n]['line'];
                    $lines[$line] = max($lines[$line] ?? 0, (int) $ran);
                    $record['ops'][$n]['missed'] = $record['blocks'][$number]['missed'] = true;
                }
            }
        }
        ksort($lines);
        return $lines;
    }

    /** @param array<string, mixed> $record */
    private static function standsForSource(array $record, int $number): bool
    {
        $op = $record['ops'][$number];
        $isOwnReturn = $op['opcode'] === 'VERIFY_RETURN_TYPE'
            ? !isset($op['op1'])
            : $number === count($record['ops']) - 1 && $record['stage'] === 'compiled';
        return !$isOwnReturn && !in_array($op['opcode'], self::WITHOUT_SOURCE, true);
    }

    /**
     * @param array<string, mixed> $record gets `branch` on the successors that count
     * @return list<array{array{line: int, block: int, label: string}, int}> each branch, and whether it was taken
     */
    private static function markBranches(array &$record): array
    {
        $branches = [];
        foreach ($record['blocks'] as $number => $block) {
            $op = $record['ops'][$block['last_op']];
            $ways = count($block['successors']) - (int) in_array($op['opcode'], self::WITH_FALLBACK, true);
            foreach ($ways < 2 || !empty($block['fallback']) ? [] : $block['successors'] as $index => $successor) {
                if (empty($record['blocks'][$successor['block'] ?? -1]['fallback'])) {
                    $record['blocks'][$number]['successors'][$index]['branch'] = count($branches);
                    $branch = ['line' => $op['line'], 'block' => $number, 'label' => $successor['label'] ?? ''];
                    $branches[] = [$branch, (int) empty($successor['missed'])];
                }
            }
        }
        return $branches;
    }

    /**
     * @param list<array<string, mixed>> $blocks
     * @return array{blocks: list<int>, edges: list<int>, steps: array<string, int>}
     */
    private static function counters(array $blocks): array
    {
        $counters = ['blocks' => [], 'edges' => [], 'steps' => []];
        foreach ($blocks as $number => $block) {
            $counters['blocks'][] = (int) !empty($block['ran']);
            foreach ($block['successors'] as $successor) {
                $counters['edges'][] = (int) !empty($successor['taken']);
            }
            if (($block['stopped_at'] ?? PHP_INT_MAX) < $block['last_op']) {
                $counters['steps']["$number:" . ($block['stopped_at'] + 1 - $block['first_op'])] = -1;
            }
        }
        return $counters;
    }

    /**
     * Opcodes are left out, as those of a call depend on what was loaded before it.
     *
     * @param array<string, mixed> $record
     */
    private static function graph(array $record): string
    {
        return self::hash(array_map(static fn (array $block): array => [
            $record['ops'][$block['last_op']]['line'],
            array_map(static fn (array $way): array => self::pick($way, 'block', 'label'), $block['successors']),
        ], $record['blocks']));
    }

    /**
     * @param array<string, mixed> $record
     * @param list<string> $modes
     * @param list<array<string, mixed>> $bodies
     * @param list<array<string, mixed>> $counters
     * @return list<string>
     */
    private function recording(array $record, array $modes, array $bodies, array $counters): array
    {
        $unit = $record['file'] === ($this->unit['file'] ?? null) ? $this->unit : self::pick($record, 'file');
        $key = ['key' => self::hash([$unit, $bodies ?: self::pick($record, 'name', 'line_start')])];
        $line = static fn (string $type, array $fields): string
            => rtrim(Texts::line(['schema' => Reader::SCHEMA, 'type' => $type] + $fields));
        return [
            $line('recording', ['php' => $record['php'], 'modes' => $modes]),
            $line('source', $key + $unit + ['bodies' => $bodies]),
            $line('counters', $key + ['bodies' => $counters]),
            $line($record['type'], $record),
            $line('end', []),
        ];
    }

    /**
     * @param array<string, mixed> $record
     * @return array<string, mixed> the fields that it has, with their exact bytes
     */
    private static function pick(array $record, string ...$fields): array
    {
        return array_intersect_key($record, array_flip([...$fields, ...preg_replace('/$/D', '_base64', $fields)]));
    }

    /** @param array<mixed> $facts */
    private static function hash(array $facts): string
    {
        return substr(md5(serialize($facts)), 0, 16);
    }
}
