<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\InputError;
use Vld\Cli\Input\Source;

/** Compiles an input into the bytes that the extension compares. Only a worker may call this. */
final class Snapshot
{
    /**
     * @param array<string, bool|int|string> $options as for Vld\inspect_file()
     * @return string|null null if the filters leave nothing
     * @throws InputError
     */
    public static function of(Source $source, array $options): ?string
    {
        $options += ['filename' => $source->path ?? $source->name, 'as_file' => $source->isFile];
        try {
            return \Vld\Internal\snapshot($source->text(), $options);
        } catch (\CompileError $error) {
            throw new InputError($source->name, $error->getMessage(), $error->getLine());
        }
    }

    /**
     * Finds the ops that stay as they are when one input is compiled in two ways.
     *
     * @param array<string, bool|int|string> $beforeOptions
     * @param array<string, bool|int|string> $afterOptions
     * @return array<array-key, array<int, int>> by the id of each body: each such op's number before, and after
     * @throws InputError
     */
    public static function align(Source $source, array $beforeOptions, array $afterOptions): array
    {
        return \Vld\Internal\align(self::of($source, $beforeOptions), self::of($source, $afterOptions));
    }
}
