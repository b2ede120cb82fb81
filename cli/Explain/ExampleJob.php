<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

use Vld\Cli\Input\Source;

/**
 * The job that compiles an opcode's example. It lists the first body that has the opcode, with ">" before those ops.
 *
 * @phpstan-import-type BodyRecord from \Vld\Cli\Records
 */
final class ExampleJob
{
    public function __construct(private Opcode $opcode)
    {
    }

    /** @return string|null null if the settings keep the compiler from using the opcode */
    public function __invoke(Source $example): ?string
    {
        foreach ($example->inspect(['stage' => $this->opcode->needsOpcache ? 'optimized' : 'compiled']) as $record) {
            if ($record['type'] === 'body' && in_array($this->opcode->name, array_column($record['ops'], 'opcode'))) {
                return $this->listOps($record);
            }
        }
        return null;
    }

    /** @param BodyRecord $body */
    private function listOps(array $body): string
    {
        $blocks = array_flip(array_column($body['blocks'], 'first_op'));
        $text = '';
        foreach ($body['ops'] as $number => $op) {
            $mark = $op['opcode'] === $this->opcode->name ? '>' : '';
            $label = isset($blocks[$number]) ? "B$blocks[$number]" : ($op['dead'] ? 'dead' : '');
            $text .= sprintf("  %-2s%-4s%3d  %s\n", $mark, $label, $number, $op['text']);
        }
        return $text;
    }
}
