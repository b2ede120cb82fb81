<?php

declare(strict_types=1);

namespace Vld\Bench;

/** Measures the programs of tests/growth/shapes.inc at two sizes. */
final class Growth
{
    private const SIZES = [5000, 50000];
    private const ROUNDS = 3;
    private const MOST = 15;
    private const ALONE = 'PHP alone';

    /** Runs its arguments, and prints their status, milliseconds of processor time, and peak bytes. */
    private const METER = <<<'PHP'
        $status = proc_close(proc_open(array_slice($argv, 1), [1 => ['file', '/dev/null', 'w']], $pipes));
        $used = getrusage(1);
        $seconds = $used['ru_utime.tv_sec'] + $used['ru_stime.tv_sec'];
        $time = $seconds * 1e3 + ($used['ru_utime.tv_usec'] + $used['ru_stime.tv_usec']) / 1e3;
        echo json_encode(['status' => $status, 'time' => $time, 'memory' => $used['ru_maxrss'] * 1024]);
        PHP;

    /** @param list<string> $shapes */
    public static function print(array $shapes): void
    {
        $header = ['Input', 'View', '5,000', '50,000', 'Growth', 'Memory', 'Output', 'Its growth'];
        $rows = array_merge(...array_map([self::class, 'rows'], $shapes));
        Table::print([...$header, 'At most ' . self::MOST . 'x'], $rows);
    }

    /** @return list<list<string>> */
    private static function rows(string $shape): array
    {
        [$small, $large] = array_map(static fn (int $size): array => self::measureViews($shape, $size), self::SIZES);
        $growth = static fn (string $view, string $figure): float => $large[$view][$figure] / $small[$view][$figure];
        $rows = [];
        foreach ($large as $view => $usage) {
            $rows[] = [
                $shape,
                $view,
                Table::time($small[$view]['time']),
                Table::time($usage['time']),
                Table::ratio($growth($view, 'time')),
                Table::bytes($usage['memory']),
                $view === self::ALONE ? '' : Table::bytes($usage['output']),
                $view === self::ALONE ? '' : Table::ratio($growth($view, 'output')),
                match (true) {
                    $view === self::ALONE => '',
                    $growth($view, 'time') <= self::MOST => 'met',
                    $growth($view, 'time') <= $growth(self::ALONE, 'time') => 'PHP grows faster',
                    default => 'MISSED',
                },
            ];
        }
        return $rows;
    }

    /** @return array<string, array{time: float, memory: int, output?: int}> by view */
    private static function measureViews(string $shape, int $size): array
    {
        $file = wide_file($shape, $size);
        $runs = $shape === 'includes';
        $alone = capped([PHP_BINARY, '-n', '-dmemory_limit=-1', ...($runs ? [] : ['-l']), $file]);
        $usages = [self::ALONE => self::measure(static fn (): array => $alone)];
        foreach (array_keys(VIEWS) as $view) {
            $usages[$view] = self::measure(static fn (): array => view_command($view, $file, $runs));
            clearstatcache();
            $usages[$view]['output'] = filesize(view_file($view));
        }
        return $usages;
    }

    /**
     * The fastest of a few runs, or of one if it is slow.
     *
     * @param callable(): list<string> $command
     * @return array{time: float, memory: int}
     */
    private static function measure(callable $command): array
    {
        $best = ['time' => INF];
        for ($round = 0; $round < self::ROUNDS && ($round === 0 || $best['time'] < 1000); $round++) {
            $run = run([PHP_BINARY, '-n', '-r', self::METER, '--', ...$command()]);
            $usage = json_decode($run->out, true);
            if ($usage['status'] !== 0) {
                throw new \RuntimeException(implode(' ', $command()) . " exited with {$usage['status']}\n$run->err");
            }
            $best = $usage['time'] < $best['time'] ? $usage : $best;
        }
        return $best;
    }
}
