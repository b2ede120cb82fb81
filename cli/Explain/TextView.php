<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

/** The opcodes' texts for a terminal. */
final class TextView
{
    private const WIDTH = 80;
    private const OPERAND_COLUMN = 10;

    public static function index(): string
    {
        $width = max(array_map('strlen', array_keys(Opcodes::all())));
        $groups = [];
        foreach (Opcodes::grouped() as $title => $opcodes) {
            $text = "$title\n";
            foreach ($opcodes as $name => $opcode) {
                $versions = $opcode->isInEveryVersion() ? '' : " (PHP {$opcode->versions()})";
                $text .= sprintf("  %-{$width}s  %s%s\n", $name, $opcode->summary, $versions);
            }
            $groups[] = $text;
        }
        return implode("\n", $groups);
    }

    /** @param string $compiled the example's ops, or a line that says why they cannot be shown */
    public static function entry(Opcode $opcode, string $compiled): string
    {
        $operands = '';
        foreach ($opcode->operands as $operand => $meaning) {
            $operands .= self::wrap(str_pad("  $operand", self::OPERAND_COLUMN), $meaning);
        }
        return implode("\n", array_filter([
            "$opcode->name    PHP {$opcode->versions()}\n",
            self::wrap('  ', "$opcode->summary. $opcode->text"),
            $operands,
            $opcode->example === null
                ? self::wrap('  ', "There is no example. $opcode->whyNoExample")
                : 'Example' . ($opcode->needsOpcache ? ', with OPcache' : '') . ":\n  $opcode->example\n",
            $compiled,
        ]));
    }

    private static function wrap(string $start, string $text): string
    {
        $indent = str_repeat(' ', strlen($start));
        return $start . wordwrap($text, self::WIDTH - strlen($indent), "\n$indent") . "\n";
    }
}
