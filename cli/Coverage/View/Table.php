<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Console;

/** Lays out figures in columns. A name ends each row, so its width on a terminal never has to be known. */
final class Table
{
    public function __construct(private bool $hasColor)
    {
    }

    public function title(string $text): string
    {
        return $this->hasColor ? "\e[1m$text\e[0m\n" : "$text\n";
    }

    /**
     * @param list<string> $head
     * @param list<list<string>> $rows
     * @param list<string> $foot
     */
    public function render(array $head, array $rows, array $foot): string
    {
        $widths = [];
        foreach ([$head, $foot, ...$rows] as $row) {
            foreach (array_slice($row, 0, -1) as $column => $cell) {
                $widths[$column] = max($widths[$column] ?? 0, strlen($cell));
            }
        }
        $line = static function (array $row) use ($widths): string {
            $text = '';
            foreach ($widths as $column => $width) {
                $text .= str_pad($row[$column], $width + 2, ' ', STR_PAD_LEFT);
            }
            return rtrim("$text  " . Console::escape(end($row)));
        };
        return $this->title($line($head))
            . implode(array_map(static fn (array $row): string => $line($row) . "\n", $rows))
            . $this->title($line($foot));
    }
}
