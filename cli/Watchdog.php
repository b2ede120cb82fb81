<?php

declare(strict_types=1);

namespace Vld\Cli;

/**
 * Ends our child processes and removes our temporary files if this process dies first.
 *
 * A signal handler could not do that: many PHPs lack pcntl, and SIGKILL has no handler. So a shell reads from a pipe
 * that only this process holds. Each line lists all there is to clean up, and the pipe closes when we end, however we
 * do. The shell then acts on the last line. Where there is no /bin/sh, as on Windows, nothing is watched.
 */
final class Watchdog
{
    public const SHELL = '/bin/sh';

    /** A word is a process id, or a path with every byte in octal. */
    private const SCRIPT = <<<'SH'
        trap '' HUP INT QUIT TERM USR1 USR2
        echo
        PATH=$PATH:/bin:/usr/bin
        left=
        while read -r line; do left=$line; done
        for word in $left; do case $word in [0-9]*) kill -KILL "$word" ;; esac; done 2>/dev/null
        for word in $left; do case $word in \\*) rm -rf -- "$(printf "$word")" ;; esac; done
        SH;

    private static ?self $current = null;

    /** @var array<int|string, string> */
    private array $words = [];

    /** @var resource|false */
    private $process = false;

    /** @var array<int, resource> */
    private array $pipes = [];

    private function __construct()
    {
        if (self::hasShell()) {
            $pipes = [];
            $command = [self::SHELL, '-c', self::SCRIPT];
            $this->process = @proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes);
            $this->pipes = $this->process === false ? [] : $pipes;
        }
        // Its first line says that it is safe from the signals that it must outlive.
        if ($this->pipes !== []) {
            fgets($this->pipes[1]);
        }
    }

    public function __destruct()
    {
        if ($this->process !== false) {
            $this->pipes = [];
            proc_close($this->process);
        }
    }

    public static function hasShell(): bool
    {
        return PHP_OS_FAMILY !== 'Windows' && @is_executable(self::SHELL);
    }

    /** @param int|string $item the id of a child process, or the absolute path of a file or folder */
    public static function watch(int|string $item): void
    {
        $watchdog = self::$current ??= new self();
        $watchdog->words[$item] = is_int($item)
            ? (string) $item
            : vsprintf(str_repeat('\%03o', strlen($item)), unpack('C*', $item));
        $watchdog->send();
    }

    public static function forget(int|string $item): void
    {
        if (isset(self::$current->words[$item])) {
            unset(self::$current->words[$item]);
            self::$current->send();
        }
    }

    private function send(): void
    {
        if ($this->pipes !== []) {
            @fwrite($this->pipes[0], implode(' ', $this->words) . "\n");
        }
    }
}
