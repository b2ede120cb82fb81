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
    private const TEMPORARY_OR_JUMP = '/' . self::OUTSIDE_STRINGS . '(?<=[~@])\d+|(?<= )[B#]\d+\b/';

    /** A closure's index, or the file, line and serial number in a generated name. Comparison keeps those in order. */
    private const PLACE_OF_DECLARATION = '/,? function \d+$|\\\\x00[^"]*?:\d+\\\\\$[0-9a-f]+/';

    private const TRY_MARKS = [
        'try_op' => 'try', 'catch_op' => 'catch', 'finally_op' => 'finally', 'finally_end' => 'end of finally',
    ];

    /** @var list<string> */
    public array $texts = [];

    /** @var list<list<string>> what fills each line's holes: "L" and an op for a label, "T" and an op for a value */
    public array $names = [];

    /** @var list<int> */
    public array $sourceLines = [];

    /** @var array<int|string, string> the value that each temporary slot holds */
    private array $values = [];

    /** @var array<int|string, true> slots that are written and not yet read */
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
     * @return list<string> the signature, and the members or static variables
     */
    public static function heading(array $record): array
    {
        $texts = [Unit::withoutPlace($record['signature'])];
        foreach ($record['members'] ?? $record['statics'] as $member) {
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

        $texts = $names = $targets = [];
        foreach ($body['ops'] as $index => $op) {
            [$texts[], $names[]] = $this->withHoles($op, $index, $body['blocks'], $targets);
        }
        foreach ($body['ops'] as $index => ['line' => $line]) {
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
     * @param list<array<string, mixed>> $blocks
     * @param array<int, true> $targets gains the ops that this one jumps to
     * @return array{string, list<string>}
     */
    private function withHoles(array $op, int $index, array $blocks, array &$targets): array
    {
        $kinds = [];
        foreach (['result', 'op1', 'op2', 'extra'] as $field) {
            $kinds[$op[$field]['kind'] ?? ''] = true;
        }
        $text = $op['text'];
        if (str_starts_with($op['opcode'], 'DECLARE_') || str_contains($text, '@anonymous\x00')) {
            $text = preg_replace(self::PLACE_OF_DECLARATION, '', $text);
        }
        $jumps = isset($kinds['jump']) || isset($kinds['table']);
        if (!$jumps && !isset($kinds['tmp']) && !isset($kinds['var'])) {
            return [$text, []];
        }

        $tokens = [];
        $punch = static function (array $match) use (&$tokens): string {
            $tokens[] = $match[0];
            return is_numeric($match[0]) ? self::HOLE : 'L' . self::HOLE;
        };
        $text = preg_replace_callback($jumps ? self::TEMPORARY_OR_JUMP : self::TEMPORARY, $punch, $text);

        // The result comes first in the text, but is written last. A foreach writes its second operand too.
        $written = $text[1] === self::HOLE ? 1 : 0;
        $names = [];
        foreach (array_reverse($tokens, true) as $at => $token) {
            if (!is_numeric($token)) {
                $target = $token[0] === 'B' ? $blocks[substr($token, 1)]['first_op'] : (int) substr($token, 1);
                $targets[$target] = true;
                $name = "L$target";
            } elseif ($at < $written || ($at > $written && str_starts_with($op['opcode'], 'FE_FETCH_'))) {
                $name = $this->write($token, "T$index.$at");
            } else {
                unset($this->unread[$token]);
                $name = $this->values[$token] ??= "T$index.$at";
            }
            array_unshift($names, $name);
        }
        return [$text, $names];
    }

    /** The optimizer reuses slots, so a write after a read is a new value. The arms of a ternary write the same. */
    private function write(string $slot, string $name): string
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
