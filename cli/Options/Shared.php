<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

use Vld\Cli\Failure;
use Vld\Cli\Input\Sources;

/** The options that mean the same in every command that takes them. */
final class Shared
{
    private const MAX_JOBS = 256;
    private const MAX_PATHS = 1_000_000;

    /** The options that only some views can show. */
    private const VIEWS_OF_OPTIONS = [
        'types' => ['listing', 'json'],
        'frame' => ['listing', 'json'],
        'order' => ['listing'],
    ];

    /** @return list<Option> */
    public static function options(string ...$names): array
    {
        return array_map([self::class, 'option'], $names);
    }

    /** @return array<string, bool|int|string> the options given that the extension's functions take */
    public static function extensionOptions(Arguments $arguments): array
    {
        return array_filter([
            'only' => self::patterns($arguments->values('only')),
            'exclude' => self::patterns($arguments->values('exclude')),
            'stage' => $arguments->value('stage'),
            'handlers' => $arguments->has('handlers') ?: null,
            'types' => $arguments->has('types') ?: null,
            'frame' => $arguments->has('frame') ?: null,
            'order' => $arguments->value('order'),
            'max_paths' => $arguments->number('max-paths'),
        ], static fn (mixed $value): bool => $value !== null && $value !== '');
    }

    /** @throws UsageError if an option was given that would do nothing in this view */
    public static function checkView(Arguments $arguments, string $view): void
    {
        foreach (self::VIEWS_OF_OPTIONS as $name => $views) {
            if ($arguments->has($name) && !in_array($view, $views, true)) {
                throw new UsageError("the $view view has no --$name: choose --view=" . implode(' or --view=', $views));
            }
        }
    }

    /** @param array<string, bool|int|string> $options from extensionOptions() */
    public static function hasFilters(array $options): bool
    {
        return isset($options['only']) || isset($options['exclude']);
    }

    /** A pattern has no escapes, but "?" matches whatever one cannot hold. */
    public static function patternFor(string $name): string
    {
        return strtr($name, ',*', '??');
    }

    public static function noMatch(Arguments $arguments): Failure
    {
        $filters = [];
        foreach (array_filter(['only', 'exclude'], [$arguments, 'has']) as $name) {
            $filters[] = "--$name=" . implode(',', $arguments->values($name));
        }
        return new Failure(
            'nothing is left by ' . implode(' and ', $filters),
            "A pattern matches a name with its namespace ('App\\Cart::add', '*Cart::add') or a path ('src/*').",
        );
    }

    /**
     * The extension matches real paths. So each pattern that starts with a path from here, such as ./src/*.php or
     * vendor, gets a twin with the real one.
     *
     * @param list<string> $lists
     */
    private static function patterns(array $lists): string
    {
        $patterns = preg_split('/ *, */', implode(',', $lists), -1, PREG_SPLIT_NO_EMPTY);
        foreach ($patterns as $pattern) {
            preg_match('~^([^*?]+$|[^*?]*/)(.*)~sD', $pattern, $parts);
            $path = $parts === [] ? false : realpath($parts[1]);
            if ($path !== false) {
                $rest = is_dir($path) ? '/' . ($parts[2] === '' ? '*' : $parts[2]) : '';
                $patterns[] = self::patternFor(rtrim($path, '/')) . $rest;
            }
        }
        return implode(',', $patterns);
    }

    private static function checkDefinition(string $definition): void
    {
        if (preg_match('/^[a-z_][\w.]*(=|$)/iD', $definition) !== 1) {
            throw new UsageError("-d takes NAME=VALUE, not '$definition'");
        }
        if (str_starts_with($definition, 'vld.')) {
            throw new UsageError("-d $definition would have no effect: use the command's own options");
        }
    }

    private static function option(string $name): Option
    {
        return match ($name) {
            'code' => new Option($name, 'Take this code, without <?php, as an input', 'CODE', 'r'),
            'color' => new Option($name, 'auto (default: on a terminal), always or never', 'WHEN', choices: [
                'auto', 'always', 'never',
            ]),
            'define' => new Option(
                $name,
                'Give the PHP that compiles a php.ini setting',
                'NAME=VALUE',
                'd',
                validate: \Closure::fromCallable([self::class, 'checkDefinition']),
            ),
            'exclude' => new Option($name, 'Leave out the bodies and files that match', 'PATTERNS'),
            'frame' => new Option($name, "Add each body's live ranges, literals and sizes"),
            'handlers' => new Option($name, "Add each op's VM handler"),
            'jobs' => new Option($name, 'Use N workers (default: all cores)', 'N', 'j', range: [1, self::MAX_JOBS]),
            'max-paths' => new Option($name, 'List at most N paths a body (default: 256)', 'N', range: [
                0, self::MAX_PATHS,
            ]),
            'only' => new Option($name, "Only the bodies and files that match: '*Cart::*,{main}'", 'PATTERNS'),
            'order' => new Option($name, 'code (default), or flow: list blocks as they run', 'ORDER', choices: [
                'code', 'flow',
            ]),
            'output' => new Option($name, 'Write to FILE, which only you can read', 'FILE', 'o'),
            'stage' => new Option($name, 'compiled (default), or optimized as by OPcache', 'STAGE', choices: [
                'compiled', 'optimized',
            ]),
            'suffixes' => new Option(
                $name,
                'Files to take from folders (default: ' . Sources::SUFFIXES . "), or '*' for all that hold a PHP tag",
                'LIST',
            ),
            'types' => new Option($name, 'Add the types and ranges that the engine infers'),
        };
    }
}
