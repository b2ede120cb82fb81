<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

/** Writes settings for PHP's INI parser, which reads both php.ini and -d. */
final class Ini
{
    /**
     * @param array<string, bool|int|string> $settings
     * @return list<string> NAME=VALUE for each
     */
    public static function lines(array $settings): array
    {
        $lines = [];
        foreach ($settings as $name => $value) {
            $lines[] = "$name=" . self::quote((string) $value);
        }
        return $lines;
    }

    /**
     * @param list<string> $lines
     * @return list<string> arguments for PHP
     */
    public static function flags(array $lines): array
    {
        return array_merge(...array_map(static fn (string $line): array => ['-d', $line], $lines));
    }

    /** In single quotes, the parser takes all but a single quote as it is. It refuses an empty pair. */
    private static function quote(string $value): string
    {
        $pieces = array_map(static fn (string $piece): string => $piece === '' ? '' : "'$piece'", explode("'", $value));
        return implode('"\'"', $pieces);
    }
}
