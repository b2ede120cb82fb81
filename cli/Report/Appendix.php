<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Console;
use Vld\Cli\Explain\Opcode;
use Vld\Cli\Explain\Opcodes;
use Vld\Cli\Hints\Declared;
use Vld\Cli\Json;

/**
 * The last line of the page's index, for what belongs to no one file: the opcodes' meanings, and the hints that hold.
 *
 * @phpstan-import-type Hint from \Vld\Cli\Hints\Finder
 */
final class Appendix
{
    private Declared $declared;

    /** @var list<array{int, int, Hint}> each with the number of its file, and the place of its body in that */
    private array $hints = [];

    public function __construct()
    {
        $this->declared = new Declared();
    }

    public function addHints(int $fileNumber, PackedFile $file): void
    {
        $this->declared->add($file->hintRecords);
        $places = array_flip($file->ids);
        foreach ($file->hintRecords as $record) {
            if ($record['type'] === 'hint' && isset($places[$record['id']])) {
                $this->hints[] = [$fileNumber, $places[$record['id']], $record];
            }
        }
    }

    /** @return string the Appendix of assets/data.js */
    public function json(): string
    {
        $hints = [];
        foreach ($this->hints as [$file, $place, $hint]) {
            if (!$this->declared->silences($hint)) {
                $shown = ['line' => $hint['line'], 'message' => Console::escape(Json::field($hint, 'message'))];
                // A name can stand twice on one line, and then one hint is enough.
                $hints["$file $place " . implode(' ', $shown)] = [$file, $place, $shown];
            }
        }
        $meaning = static fn (Opcode $opcode): array
            => ['summary' => $opcode->summary, 'text' => $opcode->text, 'operands' => (object) $opcode->operands];
        return Packer::json(['opcodes' => array_map($meaning, Opcodes::all()), 'hints' => array_values($hints)]);
    }
}
