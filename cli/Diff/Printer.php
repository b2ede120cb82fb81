<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Console;

/** Writes changes in the style of a unified diff, with source lines for line numbers. */
final class Printer
{
    private const BOLD = '1';
    private const RED = '31';
    private const GREEN = '32';
    private const CYAN = '36';

    public function __construct(private int $context, private bool $color)
    {
    }

    /** @param iterable<Change> $changes */
    public function file(string $beforeName, string $afterName, iterable $changes): string
    {
        $text = '';
        foreach ($changes as $change) {
            $text .= $this->hunks($change);
        }
        return $text === '' ? '' : $this->title("--- $beforeName") . $this->title("+++ $afterName") . $text;
    }

    public function title(string $text): string
    {
        return $this->line(self::BOLD, Console::escape($text));
    }

    private function hunks(Change $change): string
    {
        $text = '';
        $next = 0;
        $contextEnd = 0;
        foreach ($change->rows as $at => [$first, $second]) {
            if ($first === null || $second === null) {
                $start = max($next, $at - $this->context);
                if ($start > $next || $text === '') {
                    $text .= $this->line(self::CYAN, '@@ ' . Console::escape($change->name) . ' @@');
                }
                for ($next = $start; $next < $at; $next++) {
                    $text .= $this->row($change, ...$change->rows[$next]);
                }
                $contextEnd = $at + $this->context + 1;
            }
            if ($at < $contextEnd) {
                $text .= $this->row($change, $first, $second);
                $next = $at + 1;
            }
        }
        return $text;
    }

    private function row(Change $change, ?int $first, ?int $second): string
    {
        $text = $change->text($first, $second);
        if ($second === null) {
            return $this->line(self::RED, sprintf('-%5d  %s', $change->before->sourceLines[$first], $text));
        }
        $text = sprintf('%5d  %s', $change->after->sourceLines[$second], $text);
        return $first === null ? $this->line(self::GREEN, "+$text") : " $text\n";
    }

    private function line(string $style, string $text): string
    {
        return $this->color ? "\e[{$style}m$text\e[0m\n" : "$text\n";
    }
}
