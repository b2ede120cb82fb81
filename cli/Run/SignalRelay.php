<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Child;
use Vld\Cli\Watchdog;

/**
 * Runs the program so that signals act on it as if the user had started it. It needs pcntl.
 *
 * We outlive the program, which may handle a signal and go on. A signal that was sent to us alone is passed on. One
 * that was sent to the process group, as Ctrl-C is, has reached the program already. To tell them apart, an idle shell
 * in the same group acts as a witness. A signal that was ignored when we started, as under nohup, stays ignored.
 */
final class SignalRelay
{
    private const WITNESS = 'trap "exit 1" HUP INT QUIT TERM USR1 USR2; echo; read -r line; exit 0';

    /** @var list<int> not yet passed on */
    private array $received = [];

    private Child $witness;

    public static function isAvailable(): bool
    {
        $functions = ['pcntl_fork', 'pcntl_signal', 'pcntl_signal_dispatch', 'pcntl_waitpid', 'pcntl_wtermsig'];
        return Watchdog::hasShell() && array_filter($functions, 'function_exists') === $functions;
    }

    /**
     * @param list<string> $command
     * @return array{signal: int|null, status: int} as from Child::wait()
     */
    public function run(array $command): array
    {
        // A shell ignores SIGINT and SIGQUIT together, for a job in the background.
        $ignored = self::isIgnored(SIGINT) ? [SIGINT, SIGQUIT] : [];
        $ignored = self::isIgnored(SIGHUP) ? [...$ignored, SIGHUP] : $ignored;
        $signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2];
        $receive = function (int $signal): void {
            $this->received[] = $signal;
        };
        try {
            $this->witness = self::startWitness();
            self::handle($ignored, SIG_IGN);
            $program = new Child($command, []);
            self::handle($signals, $receive);
            return $program->wait(fn () => $this->passOn($program));
        } finally {
            self::handle(array_diff($signals, $ignored), SIG_DFL);
            unset($this->witness);
        }
    }

    private function passOn(Child $program): void
    {
        pcntl_signal_dispatch();
        if ($this->received === []) {
            return;
        }
        [$signals, $witness] = [$this->received, $this->witness];
        [$this->received, $this->witness] = [[], self::startWitness()];
        fclose($witness->streams[0]);
        if ($witness->wait()['status'] === 0) {
            array_map([$program, 'signal'], $signals);
        }
    }

    private static function startWitness(): Child
    {
        $witness = new Child([Watchdog::SHELL, '-c', self::WITNESS], [['pipe', 'r'], ['pipe', 'w']]);
        fgets($witness->streams[1]);
        return $witness;
    }

    /** @param array<int> $signals */
    private static function handle(array $signals, callable|int $handler): void
    {
        foreach ($signals as $signal) {
            pcntl_signal($signal, $handler);
        }
    }

    /** PHP catches these signals as it starts, and does not tell what it found. So a fork tries the signal out. */
    private static function isIgnored(int $signal): bool
    {
        $fork = @pcntl_fork();
        if ($fork === 0) {
            // The second signal ends a survivor before any destructor can clean up after its parent.
            foreach ([$signal, SIGKILL] as $next) {
                $shell = @proc_open([Watchdog::SHELL, '-c', "kill -$next \$PPID"], [], $pipes);
                $shell === false || proc_close($shell);
            }
            exit;
        }
        return $fork > 0 && pcntl_waitpid($fork, $status) === $fork && pcntl_wtermsig($status) === SIGKILL;
    }
}
