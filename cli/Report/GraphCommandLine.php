<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Input\Source;
use Vld\Cli\Options\Shared;

/** The `vld graph` command that draws a body, ready to paste into a shell. */
final class GraphCommandLine
{
    /** @return list<string> the words that give the command this source */
    public static function input(Source $source): array
    {
        return match (true) {
            $source->path !== null => self::file($source->name),
            $source->isFile => ['-'],
            default => ['-r', $source->text()],
        };
    }

    /** @return list<string> the same for a file */
    public static function file(string $name): array
    {
        return [preg_replace('/^-/', './-', $name)];
    }

    /** @param list<string> $input from input() */
    public static function for(array $input, string $name, string $stage): string
    {
        $words = [
            ...$input,
            '--only=' . Shared::patternFor($name),
            ...($stage === 'optimized' ? ['--stage=optimized'] : []),
        ];
        return 'vld graph ' . implode(' ', array_map([self::class, 'quote'], $words)) . ' -o graph.svg';
    }

    /** escapeshellarg() drops bytes by locale, and leaves in controls that a page or a paste would mangle. */
    private static function quote(string $word): string
    {
        if (preg_match('~^[A-Za-z0-9_./:=-]+$~D', $word) === 1) {
            return $word;
        }
        if (preg_match('/^[^\p{C}\p{Zl}\p{Zp}]*$/Du', $word) === 1) {
            return "'" . str_replace("'", "'\\''", $word) . "'";
        }
        return "$'" . addcslashes($word, "\0..\37'\\\177..\377") . "'";
    }
}
