<?php

declare(strict_types=1);

namespace Vld\Cli\Hints;

use Vld\Cli\Input\InputError;
use Vld\Cli\Input\Source;

/**
 * Asks the extension for the hints of one input. Only a worker may do that.
 *
 * @phpstan-type Hint array{
 *     type: 'hint', line: int, kind: string, name: string, id: string, message: string, symbol?: string,
 *     namespace?: string, passed_to?: string, offset?: int, opcode?: string, cause?: string, loop_line?: int,
 *     count?: int
 * }
 * @phpstan-type Declaration array{type: 'declared', kind: string, name: string}
 */
final class Finder
{
    /**
     * @param array<string, bool|int|string> $options as for Vld\find_hints()
     * @return list<Hint|Declaration> the hints hold only if no input's declarations silence them: see Declared
     * @throws InputError
     */
    public static function find(Source $source, array $options): array
    {
        $options += ['filename' => $source->path ?? $source->name, 'as_file' => $source->isFile];
        try {
            return \Vld\find_hints($source->text(), $options);
        } catch (\CompileError $error) {
            throw new InputError($source->name, $error->getMessage(), $error->getLine());
        }
    }
}
