<?php

declare(strict_types=1);

namespace Vld\Bench;

/** Races commands, prints the results, and keeps the score. */
final class Bench
{
    /** @var list<list<string>> */
    private array $targets = [];
    private int $missed = 0;
    private int $failed = 0;

    /** @param ?int $rounds replaces each suite's own choice */
    public function __construct(private ?int $rounds)
    {
        mt_srand(1);
    }

    public function introduce(): void
    {
        preg_match('/^model name\s*: (.*)/m', file_get_contents('/proc/cpuinfo'), $processor);
        preg_match('/^MemTotal:\s*(\d+)/m', file_get_contents('/proc/meminfo'), $memory);
        preg_match('/^PRETTY_NAME="(.*)"/m', file_get_contents('/etc/os-release'), $system);
        [$nothing] = $this->measure([new Command(['true'], Proof::STATUS_ONLY)], 21);

        printf(
            "# Benchmark\n\n%s, %d cores, %.0f GiB; %s; PHP %s%s; load average %.2f at the start.\n\n",
            $processor[1] ?? php_uname('m'),
            shell_exec('nproc'),
            $memory[1] / 1024 ** 2,
            $system[1],
            PHP_VERSION,
            PHP_ZTS ? ' ZTS' : '',
            sys_getloadavg()[0],
        );
        echo "Times are medians of whole processes, which take turns in a shuffled order, read no php.ini and write\n",
            'to a new file. A process that does nothing takes ', Table::time($nothing->time()), " this way.\n\n";
    }

    public function section(string $title): void
    {
        echo "## $title\n\n";
    }

    /**
     * @param array<Command> $commands
     * @return array<Timing> under the same keys
     */
    public function measure(array $commands, int $rounds): array
    {
        $timings = array_map(static fn (Command $command): Timing => new Timing($command), $commands);
        $order = array_values($timings);
        for ($round = 0; $round < ($this->rounds ?? $rounds); $round++) {
            shuffle($order);
            foreach ($order as $timing) {
                $timing->addRound();
            }
        }
        foreach (array_filter(array_column($timings, 'failure')) as $failure) {
            $this->fail($failure);
        }
        return $timings;
    }

    /**
     * Measures the commands, and prints each against the first.
     *
     * @param array<string, Command> $commands by label
     * @return list<Timing>
     */
    public function race(string $subject, array $commands, int $rounds): array
    {
        $timings = $this->measure($commands, $rounds);
        $floor = reset($timings)->time();
        $rows = [];
        foreach ($timings as $label => $timing) {
            $bound = $timing->wasStopped ? 'over ' : '';
            $rows[] = [
                $label,
                $bound . Table::time($timing->time()),
                $bound . Table::ratio(fdiv($timing->time(), $floor)),
                Table::time(Timing::median($timing->cpuTimes)),
                Table::bytes($timing->bytes),
                (string) count($timing->times),
            ];
        }
        Table::print([$subject, 'Time', 'Ratio', 'CPU time', 'Output', 'Runs'], $rows);
        return array_values($timings);
    }

    public function atMost(string $what, float $ratio, float $limit): void
    {
        $this->target($what, Table::ratio($ratio), "at most {$limit}x", $ratio <= $limit);
    }

    public function atLeast(string $what, float $ratio, float $limit): void
    {
        $this->target($what, Table::ratio($ratio), "at least {$limit}x", $ratio >= $limit);
    }

    public function target(string $what, string $measured, string $target, bool $isMet): void
    {
        $this->targets[] = [$what, $measured, $target, $isMet ? 'yes' : '**no**'];
        $this->missed += (int) !$isMet;
    }

    public function fail(string $reason): void
    {
        fwrite(STDERR, "bench/run: $reason\n\n");
        $this->failed++;
    }

    /** @return int the exit status */
    public function conclude(): int
    {
        if ($this->targets !== []) {
            $this->section('Targets');
            Table::print(['What', 'Measured', 'Target', 'Met'], $this->targets);
        }
        $met = count($this->targets) - $this->missed;
        echo "$met targets met, $this->missed missed, $this->failed commands failed.\n";
        return $this->failed === 0 ? 0 : 1;
    }
}
