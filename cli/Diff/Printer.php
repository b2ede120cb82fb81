<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Console;

/** Writes the difference between two snapshots in the style of a unified diff. Only a worker may call it. */
final class Printer
{
    public function __construct(private int $context, private bool $color)
    {
    }

    /** @return string nothing if the code is the same */
    public function file(string $beforeName, string $afterName, ?string $before, ?string $after): string
    {
        $hunks = \Vld\Internal\render_diff($before, $after, $this->context, $this->color);
        return $hunks === '' ? '' : $this->title("--- $beforeName") . $this->title("+++ $afterName") . $hunks;
    }

    public function title(string $text): string
    {
        return sprintf($this->color ? "\e[1m%s\e[0m\n" : "%s\n", Console::escape($text));
    }
}
