<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

use Vld\Cli\Command\Command;
use Vld\Cli\Command\Commands;

/** The text of --help. */
final class Help
{
    private const WIDTH = 80;

    public static function overview(): string
    {
        $summaries = $examples = [];
        foreach (Commands::names() as $name) {
            $manual = Commands::named($name)->manual();
            $summaries[$name] = $manual->summary;
            $examples += array_slice($manual->examples, 0, 1);
        }
        return implode("\n", [
            "vld shows the opcodes that PHP compiles.\n",
            self::usage(['vld COMMAND [OPTIONS] ARGUMENTS', 'vld COMMAND --help', 'vld --version']),
            "Commands:\n" . self::table($summaries),
            self::examples($examples),
            "Exit status:\n" . self::table([
                0 => 'Success',
                1 => 'The code differs, some is dead, there are hints, find finds nothing, or coverage is too low',
                2 => 'An error, such as a file that does not compile, or --only matching nothing',
            ]),
            "Environment:\n" . self::table([
                'VLD_EXTENSION' => 'The vld.so to use, instead of the one that is found',
                'NO_COLOR' => 'Turns colour off',
            ]),
        ]);
    }

    public static function command(Command $command): string
    {
        $manual = $command->manual();
        $options = [];
        foreach ($manual->options as $option) {
            $short = $option->short === null ? '    ' : "-$option->short, ";
            $options["$short--$option->name" . ($option->value === null ? '' : "=$option->value")] = $option->help;
        }
        return implode("\n", [
            self::usage($manual->usage),
            wordwrap("$manual->summary. $manual->description", self::WIDTH) . "\n",
            "Options:\n" . self::table($options),
            self::examples($manual->examples),
        ]);
    }

    /** @param list<string> $forms */
    private static function usage(array $forms): string
    {
        return 'Usage: ' . implode("\n       ", $forms) . "\n";
    }

    /** @param array<int|string, string> $rows */
    private static function table(array $rows): string
    {
        $width = max(array_map(static fn (int|string $term): int => strlen((string) $term), array_keys($rows)));
        $indent = str_repeat(' ', $width + 4);
        $text = '';
        foreach ($rows as $term => $meaning) {
            $meaning = wordwrap($meaning, self::WIDTH - strlen($indent), "\n$indent");
            $text .= sprintf("  %-{$width}s  %s\n", $term, $meaning);
        }
        return $text;
    }

    /** @param array<string, string> $examples */
    private static function examples(array $examples): string
    {
        $text = "Examples:\n";
        foreach ($examples as $line => $meaning) {
            $text .= "  $line\n      $meaning\n";
        }
        return $text;
    }
}
