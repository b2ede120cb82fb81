<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Process;
use Vld\Cli\Worker\Extension;

/** The user's script, run by this PHP with this php.ini, and with the extension. */
final class Program
{
    /** Whatever php.ini says of these would hide or change the recording. */
    private const BASE_SETTINGS = [
        'active' => 1, 'execute' => 1, 'stage' => '', 'only' => '', 'exclude' => '', 'save_paths' => 0,
    ];

    private const PROBE = <<<'PHP'
        echo "\n", function_exists('Vld\render_file') ? 'ours' : 'other ' . phpversion('vld');
        PHP;
    private const STATUS_OF_SIGNALS = 128;

    /** @var list<string> */
    private array $php;

    /**
     * @param list<string> $words the script and its arguments
     * @param list<string> $definitions as for `php -d`
     * @throws Failure if this PHP cannot have the extension
     */
    public function __construct(private array $words, array $definitions)
    {
        $ini = php_ini_loaded_file();
        $this->php = [PHP_BINARY, ...($ini !== false ? ['-c', $ini] : (php_ini_scanned_files() ? [] : ['-n']))];
        foreach ($definitions as $definition) {
            array_push($this->php, '-d', $definition);
        }
        array_push($this->php, ...$this->extensionFlags($definitions));
    }

    /**
     * @param array<string, bool|int|string> $settings the extension's, without "vld."
     * @return int the exit status, as a shell gives it
     */
    public function run(array $settings, Console $console): int
    {
        $command = $this->php;
        foreach ($settings + self::BASE_SETTINGS as $name => $value) {
            array_push($command, ...self::define("vld.$name", (string) $value));
        }
        $process = @proc_open([...$command, '-f', $this->words[0], '--', ...array_slice($this->words, 1)], [], $pipes)
            ?: throw new Failure('cannot run ' . PHP_BINARY . ': ' . Failure::systemReason());

        self::handleSignals(static fn (int $signal): bool => $signal === SIGINT || proc_terminate($process, $signal));
        // proc_close() does not tell a signal from a status.
        for ($pause = 200; ($status = proc_get_status($process))['running']; $pause = min($pause + 20, 20_000)) {
            usleep($pause);
        }
        self::handleSignals(null);
        if (!$status['signaled']) {
            return $status['exitcode'];
        }
        $console->error("signal {$status['termsig']} ended the program before it could write its results");
        return self::STATUS_OF_SIGNALS + $status['termsig'];
    }

    /** We outlive the program, which may handle these and go on. A terminal sends SIGINT to both of us. */
    private static function handleSignals(?callable $handler): void
    {
        if (function_exists('pcntl_signal')) {
            pcntl_async_signals(true);
            foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
                pcntl_signal($signal, $handler ?? SIG_DFL);
            }
        }
    }

    /**
     * PHP warns on stdout if an extension is loaded twice, or does not load, so each way is tried first.
     *
     * @param list<string> $definitions
     * @return list<string>
     */
    private function extensionFlags(array $definitions): array
    {
        $extension = Extension::find();
        $ways = array_map(static fn (string $file): array => self::define('extension', $file), $extension->files);
        if (extension_loaded('vld') || preg_grep('/^extension\b/', $definitions) !== []) {
            array_unshift($ways, []);
        }
        [$otherVersion, $complaints] = ['', []];
        foreach ($ways as $flags) {
            $probe = Process::run([...$this->php, ...$flags, '-dvld.active=0', '-dvld.execute=1', '-r', self::PROBE]);
            $lines = preg_split('/\s*\n/', "$probe->errors\n$probe->output", -1, PREG_SPLIT_NO_EMPTY);
            $answer = (string) array_pop($lines);
            if ($answer === 'ours') {
                return $flags;
            }
            $otherVersion = $otherVersion ?: substr($answer, strlen('other '));
            $complaints = $lines;
        }
        throw $extension->failure(PHP_BINARY, $otherVersion, $complaints);
    }

    /**
     * In single quotes, the INI parser takes all but a single quote as it is.
     *
     * @return list<string>
     */
    private static function define(string $name, string $value): array
    {
        $pieces = array_map(static fn (string $piece): string => $piece === '' ? '' : "'$piece'", explode("'", $value));
        return ['-d', "$name=" . implode('"\'"', $pieces)];
    }
}
