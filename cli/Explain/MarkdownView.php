<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

/** The opcodes' texts as a page of the manual. It shows no compiled code, so that every PHP writes the same page. */
final class MarkdownView
{
    private const WIDTH = 120;

    private const INTRODUCTION = <<<'TEXT'
        # Opcodes

        <!-- Made from cli/Explain/opcodes by `bin/vld explain --view=markdown > docs/opcodes.md`. -->

        This page has every opcode of PHP 8.0 to 8.6. `vld explain NAME` prints one entry, and its example as your PHP
        compiles it. The name can be in any letter case, with or without `ZEND_`, or be the opcode's number. For another
        word, such as `foreach` or `??`, it suggests the opcodes that mention it. `vld explain` alone lists them all.

        | Operand | Where [the listing](output.md#ops) shows it |
        |---|---|
        | op1, op2 | After the opcode, in this order. One that the op does not use is left out |
        | extra | In brackets after the opcode, or last if it is a jump or a value. It is the `extended_value` |
        | data | As the operand of the `OP_DATA` that follows |
        | result | Before the `=` |

        A *place* is a pointer to a variable, element or property, through which a later op writes. A *frame* holds the
        arguments, variables and temporaries of one call.

        TEXT;

    public static function page(): string
    {
        $parts = [self::INTRODUCTION];
        foreach (Opcodes::grouped() as $title => $opcodes) {
            array_push($parts, "## $title\n", ...array_map([self::class, 'entry'], array_values($opcodes)));
        }
        return implode("\n", $parts);
    }

    public static function entry(Opcode $opcode): string
    {
        $facts = '';
        foreach ($opcode->operands as $operand => $meaning) {
            $facts .= "- **$operand:** $meaning\n";
        }
        $facts .= "- **PHP:** {$opcode->versions()}\n";
        $facts .= $opcode->example === null
            ? "- **No example:** $opcode->whyNoExample\n"
            : '- **Example' . ($opcode->needsOpcache ? ', with OPcache' : '') . ":** `$opcode->example`\n";
        return "### $opcode->name\n\n" . wordwrap("$opcode->summary. $opcode->text", self::WIDTH) . "\n\n$facts";
    }
}
