<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Console;

/** A unit as lines in which temporaries and jump targets are holes, so that renumbering changes no line. */
final class Lines
{
    /** No op's text holds a control character. */
    public const HOLE = "\0";

    private const OUTSIDE_STRINGS = '"(?:[^"\\\\]++|\\\\.)*+"(*SKIP)(*FAIL)|';
    private const TEMPORARY = '/' . self::OUTSIDE_STRINGS . '(?<=[~@])\d+/';
    private const JUMP = '/' . self::OUTSIDE_STRINGS . '(?<= )[B#]\d+\b/';

    /** A closure's index, or the file, line and serial number in a generated name. Comparison keeps those in order. */
    private const PLACE_OF_DECLARATION
        = '/^\S+ = DECLARE_LAMBDA_FUNCTION\K.*|, function \d+$|@anonymous\K\\\\x00[^"]*?:\d+\\\\\$[0-9a-f]+/';

    private const TRY_MARKS = [
        'try_op' => 'try', 'catch_op' => 'catch', 'finally_op' => 'finally', 'finally_end' => 'end of finally',
    ];

    /** @var list<string> */
    public array $texts = [];

    /** @var list<list<string>> what fills each line's holes: "L" and an op for a label, "T" and an op for a value */
    public array $names = [];

    /** @var list<int> */
    public array $sourceLines = [];

    /** @var array<int, string> the value that each temporary slot holds */
    private array $values = [];

    /** @var array<int, true> slots that are written and not yet read */
    private array $unread = [];

    /** @param array<string, mixed> $record a body or a class */
    public static function of(array $record): self
    {
        $lines = new self();
        foreach (self::heading($record) as $text) {
            $lines->add($text, [], $record['line_start']);
        }
        if (isset($record['ops'])) {
            $lines->addOps($record);
        }
        return $lines;
    }

    /**
     * @param array<string, mixed> $record
     * @return list<string> the signature, and a class's members
     */
    public static function heading(array $record): array
    {
        $texts = [Unit::withoutPlace($record['signature'])];
        foreach ($record['members'] ?? [] as $member) {
            $texts[] = "    {$member['declaration']}" . (isset($member['type']) ? ' = ' . Literal::text($member) : '');
        }
        return array_map([Console::class, 'escape'], $texts);
    }

    /** Whether a later op goes on with what this line began. */
    public static function isMidStatement(string $text): bool
    {
        return preg_match('/^ +([~@]|INIT_|SEND_)/', $text) === 1;
    }

    /** @param array<string, mixed> $body */
    private function addOps(array $body): void
    {
        $marks = [];
        foreach ($body['tries'] as $try) {
            foreach (array_intersect_key(self::TRY_MARKS, $try) as $field => $mark) {
                $marks[$try[$field]][] = "  $mark:";
            }
        }

        $names = $targets = [];
        foreach ($body['ops'] as $index => $op) {
            $names[] = $this->namesIn($op, $index, $targets);
        }
        $texts = preg_replace(self::PLACE_OF_DECLARATION, '', array_column($body['ops'], 'text'));
        // Only these texts are searched: the others can hold constant expressions, which may look like anything.
        $holed = array_intersect_key($texts, array_filter($names));
        $texts = preg_replace([self::TEMPORARY, self::JUMP], [self::HOLE, 'L' . self::HOLE], $holed) + $texts;

        foreach (array_column($body['ops'], 'line') as $index => $line) {
            if (isset($targets[$index])) {
                $this->add('  L' . self::HOLE . ':', ["L$index"], $line);
            }
            foreach ($marks[$index] ?? [] as $mark) {
                $this->add($mark, [], $line);
            }
            $this->add("    $texts[$index]", $names[$index], $line);
        }
        $this->values = $this->unread = [];
    }

    /**
     * @param array<string, mixed> $op
     * @param array<int, true> $targets gains the ops that this one jumps to
     * @return list<string> in the order of the op's text
     */
    private function namesIn(array $op, int $index, array &$targets): array
    {
        $names = [];
        foreach (['op1', 'op2', 'extra'] as $field) {
            $kind = $op[$field]['kind'] ?? null;
            if ($kind === 'tmp' || $kind === 'var') {
                $isWritten = $field === 'op2' && str_starts_with($op['opcode'], 'FE_FETCH_');
                $slot = $op[$field]['number'];
                $names[] = $isWritten ? $this->write($slot, "T$index$field") : $this->read($slot);
            } elseif ($kind === 'jump' || $kind === 'table') {
                foreach ($kind === 'jump' ? [$op[$field]['number']] : array_column($op[$field]['cases'], 'op') as $to) {
                    $targets[$to] = true;
                    $names[] = "L$to";
                }
            }
        }
        $kind = $op['result']['kind'] ?? null;
        if ($kind === 'tmp' || $kind === 'var') {
            return [$this->write($op['result']['number'], "T$index"), ...$names];
        }
        return $names;
    }

    private function read(int $slot): string
    {
        unset($this->unread[$slot]);
        return $this->values[$slot] ?? "T~$slot";
    }

    /** The optimizer reuses slots, so a write after a read is a new value. The arms of a ternary write the same. */
    private function write(int $slot, string $name): string
    {
        if (!isset($this->unread[$slot])) {
            $this->unread[$slot] = true;
            $this->values[$slot] = $name;
        }
        return $this->values[$slot];
    }

    /** @param list<string> $names */
    private function add(string $text, array $names, int $sourceLine): void
    {
        $this->texts[] = $text;
        $this->names[] = $names;
        $this->sourceLines[] = $sourceLine;
    }
}
