<?php

declare(strict_types=1);

namespace Vld\Bench;

/** The runs of one command. */
final class Timing
{
    private const TIMEOUT_STATUS = 124;

    /** @var list<float> milliseconds from start to exit, one a round */
    public array $times = [];
    /** @var list<float> milliseconds of user and system time, its children's included */
    public array $cpuTimes = [];
    public int $bytes = 0;
    public bool $wasStopped = false;
    public ?string $failure = null;
    /** The end of its console in the last round. */
    private string $lastWords = '';

    public function __construct(private Command $command)
    {
    }

    /** Files are made before the clock starts and removed after it stops: freeing a large one takes milliseconds. */
    public function addRound(): void
    {
        if ($this->failure !== null || ($this->command->limit !== null && $this->times !== [])) {
            return;
        }
        $folder = Inputs::scratch('run');
        mkdir($folder);
        $console = fopen("$folder/" . Command::CONSOLE, 'x');
        $streams = [fopen('/dev/null', 'r'), $console, $console];

        $cpuBefore = self::cpuOfChildren();
        $start = hrtime(true);
        $status = proc_close(proc_open($this->command->arguments, $streams, $pipes, $folder));
        $this->times[] = (hrtime(true) - $start) / 1e6;
        $this->cpuTimes[] = self::cpuOfChildren() - $cpuBefore;

        fclose($console);
        $this->check($status, $folder);
        array_map('unlink', glob("$folder/*"));
        rmdir($folder);
    }

    /** NAN if the command failed, so that no figure made from it can meet a target. */
    public function time(): float
    {
        return $this->failure === null ? self::median($this->times) : NAN;
    }

    /** The peak memory, in bytes, of a command that was weighed. */
    public function peak(): float
    {
        return $this->failure === null && preg_match('/peak=(\d+)$/', $this->lastWords, $kib) ? $kib[1] * 1024 : NAN;
    }

    /** @param list<float> $values */
    public static function median(array $values): float
    {
        sort($values);
        return ($values[intdiv(count($values) - 1, 2)] + $values[intdiv(count($values), 2)]) / 2;
    }

    private function check(int $status, string $folder): void
    {
        clearstatcache();
        $console = "$folder/" . Command::CONSOLE;
        $product = "$folder/{$this->command->product}";
        $this->lastWords = trim(file_get_contents($console, offset: max(0, filesize($console) - 300)));
        $this->bytes = is_file($product) ? filesize($product) : 0;
        $this->wasStopped = $this->command->limit !== null && $status === self::TIMEOUT_STATUS;

        $problem = match (true) {
            $this->wasStopped => null,
            !in_array($status, $this->command->statuses, true) => "exited with $status",
            !is_file($product) => "did not write {$this->command->product}",
            !Proof::isIn($this->command->proof, $product) => "did not print '{$this->command->proof}'",
            default => null,
        };
        if ($problem !== null) {
            $this->failure = implode(' ', $this->command->arguments) . " $problem\n$this->lastWords";
        }
    }

    private static function cpuOfChildren(): float
    {
        $usage = getrusage(1);
        return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1e3
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e3;
    }
}
