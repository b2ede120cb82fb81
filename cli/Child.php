<?php

declare(strict_types=1);

namespace Vld\Cli;

/** A running program that does not outlive this object, nor this process. */
final class Child
{
    /** @var array<int, resource> our ends of its pipes and sockets */
    public array $streams = [];

    public int $id;

    /** @var resource */
    private $process;

    /** @var array{signal: int|null, status: int}|null */
    private ?array $ending = null;

    /**
     * @param list<string> $command
     * @param array<int, mixed> $descriptors as for proc_open()
     * @param array<string, string>|null $environment null for ours
     */
    public function __construct(array $command, array $descriptors, ?array $environment = null)
    {
        $this->process = @proc_open($command, $descriptors, $streams, null, $environment)
            ?: throw new Failure("cannot run $command[0]: " . Failure::systemReason());
        $this->streams = $streams;
        $status = proc_get_status($this->process);
        $this->id = $status['pid'];
        Watchdog::watch($this->id);
        $this->note($status);
    }

    public function __destruct()
    {
        $this->signal(9);
        proc_close($this->process);
        Watchdog::forget($this->id);
    }

    /**
     * Makes a command ignore the signals that a terminal sends to all its processes. It then lives exactly as long as
     * we do. That matters under nohup, since PHP does not pass an ignored signal on to the programs that it starts.
     *
     * @param list<string> $command
     * @param list<string> $shell
     * @return list<string>
     */
    public static function shielded(array $command, array $shell = [Watchdog::SHELL]): array
    {
        $script = 'trap "" HUP INT QUIT; exec "$@"';
        return Watchdog::hasShell() ? [...$shell, '-c', $script, 'vld', ...$command] : $command;
    }

    public function signal(int $signal): void
    {
        if ($this->ending === null) {
            proc_terminate($this->process, $signal);
        }
    }

    /**
     * It polls, since proc_close() does not tell a signal from a status.
     *
     * @param (callable(): void)|null $meanwhile is called every few milliseconds
     * @return array{signal: int|null, status: int} the signal that ended it, and its status as a shell gives it
     */
    public function wait(?callable $meanwhile = null): array
    {
        for ($pause = 50; $this->ending === null; $pause = min($pause + 50, 10_000)) {
            usleep($pause);
            if ($meanwhile !== null) {
                $meanwhile();
            }
            $this->note(proc_get_status($this->process));
        }
        return $this->ending;
    }

    /** @param array{running: bool, signaled: bool, termsig: int, exitcode: int} $status PHP gives an ending only once */
    private function note(array $status): void
    {
        if (!$status['running']) {
            Watchdog::forget($this->id);
            $this->ending = $status['signaled']
                ? ['signal' => $status['termsig'], 'status' => ExitStatus::SIGNALS + $status['termsig']]
                : ['signal' => null, 'status' => $status['exitcode']];
        }
    }
}
