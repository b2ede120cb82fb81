<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/**
 * --only and --exclude for code that has been recorded already. They mean what vld.only and vld.exclude do, but the
 * extension can apply those only as it compiles, and figures need no source.
 */
final class Filters
{
    /**
     * @param list<MergedFile> $files which lose the bodies that are left out
     * @return list<MergedFile> those that still have any
     */
    public static function apply(array $files, string $only, string $exclude): array
    {
        $matches = static function (string $patterns, MergedFile $file, MergedBody $body): bool {
            $glob = strtr(preg_quote($patterns, '~'), ['\*' => '.*', '\?' => '.', ',' => '|']);
            $names = [$body->origin['name'], ...array_column(self::around($body, $file), 'name')];
            return $patterns !== ''
                && (preg_match("~(^|/)($glob)$~sD", $file->file) === 1 || preg_grep("~^($glob)$~isD", $names) !== []);
        };
        foreach ($files as $file) {
            $file->bodies = array_filter(
                $file->bodies,
                static fn (MergedBody $body): bool
                    => ($only === '' || $matches($only, $file, $body)) && !$matches($exclude, $file, $body),
            );
        }
        return array_values(array_filter($files, static fn (MergedFile $file): bool => $file->bodies !== []));
    }

    /** @return list<array<string, mixed>> for a closure, the bodies whose lines hold it, with which it goes */
    private static function around(MergedBody $body, MergedFile $file): array
    {
        $inner = $body->origin;
        $around = array_filter(
            $inner['kind'] === 'closure' ? array_column($file->bodies, 'origin') : [],
            static fn (array $outer): bool
                => $outer['line_start'] <= $inner['line_start'] && $inner['line_end'] <= $outer['line_end'],
        );
        $functions = array_filter($around, static fn (array $outer): bool => $outer['kind'] !== 'main');
        return array_values(array_diff(array_column($functions, 'kind'), ['closure']) === [] ? $around : $functions);
    }
}
