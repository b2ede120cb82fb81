<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Failure;
use Vld\Cli\Process;

/**
 * How to start a worker that compiles as the user's PHP does.
 *
 * It reads no php.ini, which keeps out vld's settings, auto_prepend_file, OPcache and debuggers. It is given what
 * decides the opcodes: the compiler's settings, and the extensions, whose functions and constants are bound early.
 */
final class Php
{
    private const RUN_ALONE = ['-dvld.active=0', '-dvld.execute=1', '-dauto_prepend_file=', '-dauto_append_file='];

    private const COMPILER_SETTINGS = [
        'disable_functions', 'precision', 'short_open_tag', 'zend.assertions', 'zend.detect_unicode',
        'zend.multibyte', 'zend.script_encoding',
    ];

    private const WORKER_SETTINGS = [
        'default_socket_timeout' => '-1',
        'display_errors' => 'stderr',
        'error_reporting' => 'E_ALL&~E_DEPRECATED',
        'log_errors' => '0',
        'memory_limit' => '-1',
        // No job makes cycles, and searching the records for them costs time.
        'zend.enable_gc' => '0',
    ];

    /**
     * @param array<string, string> $settings
     * @param list<string> $modules the other extensions to load
     */
    private function __construct(
        public string $version,
        private string $binary,
        private array $settings,
        private array $modules,
        private Extension $extension,
    ) {
    }

    /** The PHP that runs this code. */
    public static function current(): self
    {
        $settings = ['extension_dir' => Extension::folder()];
        foreach (self::COMPILER_SETTINGS as $name) {
            $settings[$name] = '"' . ini_get($name) . '"';
        }
        $modules = array_diff(
            array_map('strtolower', get_loaded_extensions()),
            array_map('strtolower', ['vld', ...get_loaded_extensions(true)]),
        );
        $shared = array_filter($modules, static fn (string $name): bool => is_file(Extension::installedFile($name)));
        return new self(PHP_VERSION, PHP_BINARY, $settings, array_values($shared), Extension::find());
    }

    /** Another PHP, which is asked to describe itself as its php.ini makes it. */
    public static function other(string $binary, ?string $extension): self
    {
        if (Process::find($binary) === null) {
            throw new Failure("there is no program $binary", 'Give --php the path of a PHP binary.');
        }
        $run = Process::run(
            [$binary, ...self::RUN_ALONE, __DIR__ . '/describe.php'],
            environment: ['VLD_EXTENSION' => $extension === null ? '' : Extension::existingFile($extension)],
        );
        $php = @unserialize(base64_decode((string) strrchr($run->output, "\n")));
        return $php instanceof self ? $php : throw new Failure("$binary is not the command-line binary of a PHP 8");
    }

    /** @param array<string, string> $settings */
    public function with(array $settings): self
    {
        $php = clone $this;
        $php->settings = $settings + $this->settings;
        return $php;
    }

    /** @return list<string> */
    public function command(string $script): array
    {
        $command = [$this->binary, '-n'];
        foreach ($this->settings + self::WORKER_SETTINGS as $name => $value) {
            array_push($command, '-d', "$name=$value");
        }
        foreach ([...$this->modules, ...$this->extension->files] as $module) {
            array_push($command, '-d', "extension=$module");
        }
        return [...$command, $script];
    }

    /** @param list<string> $complaints */
    public function lacksExtension(string $otherVersion, array $complaints): Failure
    {
        return $this->extension->failure($this->binary, $otherVersion, $complaints);
    }
}
