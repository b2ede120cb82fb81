<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** Counters are integers in nested arrays, and merging them is addition. */
final class Counters
{
    /**
     * @param array<mixed> $sum
     * @param array<mixed> $more
     * @return array<mixed>
     */
    public static function add(array $sum, array $more, int $times = 1): array
    {
        if ($sum === [] && $times === 1) {
            return $more;
        }
        foreach ($more as $key => $value) {
            $sum[$key] = is_array($value)
                ? self::add($sum[$key] ?? [], $value, $times)
                : (int) min(($sum[$key] ?? 0) + $value * $times, PHP_INT_MAX);
        }
        return $sum;
    }

    /**
     * Callers are counted under these keys.
     *
     * @param array<string, mixed> $caller as in records, where one without a file is PHP itself
     */
    public static function callerKey(array $caller): string
    {
        return ($caller['line'] ?? 0) . "\0" . ($caller['id'] ?? '') . "\0" . ($caller['file'] ?? '') . "\0"
            . ($caller['name'] ?? '');
    }

    /** @return array{file: string, id: string, name: string, line: int} empty where the caller had nothing */
    public static function caller(string $key): array
    {
        [$line, $id, $file, $name] = explode("\0", $key, 4);
        return ['file' => $file, 'id' => $id, 'name' => $name, 'line' => (int) $line];
    }
}
