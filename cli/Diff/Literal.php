<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Json;

/** The value of a class constant or property, which records give as data only. */
final class Literal
{
    /** @param array<string, mixed> $literal anything with a type and a value */
    public static function text(array $literal): string
    {
        $value = Json::field($literal, 'value');
        return match ($literal['type']) {
            'array' => '[' . implode(', ', array_map([self::class, 'element'], $value, array_keys($value))) . ']',
            'string' => self::quoted($value),
            'null' => 'null',
            default => is_string($value) ? $value : var_export($value, true),
        };
    }

    /** @param array<string, mixed> $element */
    private static function element(array $element, int $position): string
    {
        $key = Json::field($element, 'key');
        $arrow = $key === $position ? '' : (is_string($key) ? self::quoted($key) : $key) . ' => ';
        return $arrow . self::text($element);
    }

    private static function quoted(string $text): string
    {
        return '"' . addcslashes($text, "\"\\\n\r\t$") . '"';
    }
}
