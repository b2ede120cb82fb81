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
        foreach ($more as $key => $value) {
            $sum[$key] = is_array($value)
                ? self::add($sum[$key] ?? [], $value, $times)
                : (int) min(($sum[$key] ?? 0) + $value * $times, PHP_INT_MAX);
        }
        return $sum;
    }

    /** Callers are counted under these keys. A caller without a file is PHP itself. */
    public static function callerKey(?string $file, ?string $id, ?string $name, ?int $line): string
    {
        return serialize([$file, $id, $name, $line]);
    }

    /** @return array{string|null, string|null, string|null, int|null} the arguments of callerKey() */
    public static function caller(string $key): array
    {
        return unserialize($key);
    }
}
