<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

use Vld\Cli\Console;
use Vld\Cli\Input\Sources;

/** The options that mean the same in every command that takes them. */
final class Shared
{
    private const MAX_JOBS = 256;
    private const MAX_PATHS = 1_000_000;

    /** @return list<Option> */
    public static function options(string ...$names): array
    {
        return array_map([self::class, 'option'], $names);
    }

    /** @return array<string, bool|int|string> the options given that the extension's functions take */
    public static function extensionOptions(Arguments $arguments): array
    {
        return array_filter([
            'only' => implode(',', $arguments->values('only')),
            'exclude' => implode(',', $arguments->values('exclude')),
            'stage' => $arguments->value('stage'),
            'handlers' => $arguments->has('handlers') ?: null,
            'max_paths' => $arguments->number('max-paths'),
        ], static fn (mixed $value): bool => $value !== null && $value !== '');
    }

    public static function reportNoMatch(Arguments $arguments, Console $console): void
    {
        $filters = [];
        foreach (array_filter(['only', 'exclude'], [$arguments, 'has']) as $name) {
            $filters[] = "--$name=" . implode(',', $arguments->values($name));
        }
        $console->error(
            'nothing is left by ' . implode(' and ', $filters),
            "A pattern matches a whole name, such as 'App\\Cart::add' or '*::add', or a path, such as 'src/*'.",
        );
    }

    private static function option(string $name): Option
    {
        return match ($name) {
            'code' => new Option($name, 'Take this code, without <?php, as an input', 'CODE', 'r'),
            'color' => new Option($name, 'auto (default: on a terminal), always or never', 'WHEN', choices: [
                'auto', 'always', 'never',
            ]),
            'exclude' => new Option($name, 'Leave out the bodies and files that match', 'PATTERNS'),
            'handlers' => new Option($name, "Add each op's VM handler"),
            'jobs' => new Option($name, 'Use N workers (default: all cores)', 'N', 'j', range: [1, self::MAX_JOBS]),
            'max-paths' => new Option($name, 'List at most N paths a body (default: 256)', 'N', range: [
                0, self::MAX_PATHS,
            ]),
            'only' => new Option($name, "Only the bodies and files that match: 'Cart::*,{main}'", 'PATTERNS'),
            'output' => new Option($name, 'Write to FILE, which only you can read', 'FILE', 'o'),
            'stage' => new Option($name, 'compiled (default), or optimized as by OPcache', 'STAGE', choices: [
                'compiled', 'optimized',
            ]),
            'suffixes' => new Option($name, 'Files to take from folders (default: ' . Sources::SUFFIXES . ')', 'LIST'),
        };
    }
}
