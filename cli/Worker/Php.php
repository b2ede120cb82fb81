<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Failure;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Process;

/**
 * How to start a worker that compiles as the user's PHP does.
 *
 * It reads no php.ini, which keeps out vld's settings, auto_prepend_file, OPcache and debuggers. It is given what
 * decides the opcodes: the compiler's settings, and the extensions, whose functions and constants are bound early.
 * Where a setting is given twice, -d wins over with(), and that over php.ini.
 */
final class Php
{
    private const RUN_ALONE = ['-dvld.active=0', '-dvld.execute=1', '-dauto_prepend_file=', '-dauto_append_file='];

    private const COMPILER_SETTINGS = [
        'disable_functions', 'precision', 'short_open_tag', 'zend.detect_unicode', 'zend.multibyte',
        'zend.script_encoding',
    ];

    private const DEFAULT_SETTINGS = [
        'memory_limit' => '-1',
        // A php.ini for production would drop the code inside assert(), and so hide it from whoever reads the ops.
        'zend.assertions' => '1',
        // No job makes cycles, and searching the records for them costs time.
        'zend.enable_gc' => '0',
    ];

    /** A worker depends on these, so not even -d changes them. */
    private const FIXED_SETTINGS = [
        'auto_append_file=', 'auto_prepend_file=', 'default_socket_timeout=-1', 'display_errors=stderr',
        'error_reporting=E_ALL&~E_DEPRECATED', 'log_errors=0', 'max_execution_time=0', 'open_basedir=',
        'opcache.preload=', 'vld.active=0', 'vld.execute=1',
    ];

    /** @var list<string> the user's -d */
    private array $definitions = [];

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

    /** @param array<string, string> $settings that a command needs, in the syntax of php.ini */
    public function with(array $settings): self
    {
        $php = clone $this;
        $php->settings = $settings + $this->settings;
        return $php;
    }

    /** With the -d of a command line. Batch does this by itself. */
    public function withDefinitions(Arguments $arguments): self
    {
        $php = clone $this;
        $php->definitions = $arguments->values('define');
        return $php;
    }

    /** @return list<string> */
    public function command(string $script): array
    {
        $definitions = [];
        foreach ($this->settings + self::DEFAULT_SETTINGS as $name => $value) {
            $definitions[] = "$name=$value";
        }
        foreach ([...$this->modules, ...$this->extension->files] as $module) {
            $definitions[] = "extension=$module";
        }
        $command = [$this->binary, '-n'];
        // The fixed ones also come before the user's, since PHP reads no further after a syntax error.
        $users = $this->definitions === [] ? [] : [...$this->definitions, ...self::FIXED_SETTINGS];
        foreach ([...$definitions, ...self::FIXED_SETTINGS, ...$users] as $definition) {
            array_push($command, '-d', $definition);
        }
        return [...$command, $script];
    }

    /**
     * PHP goes on after a -d that it cannot follow, and would then compile something other than what was asked for.
     *
     * @param list<string> $complaints what a worker said as it started
     */
    public function checkDefinitions(array $complaints): void
    {
        $signs = ['syntax error', ...preg_filter('/^(?:zend_)?extension=(?=.)/', '', $this->definitions)];
        foreach ($this->definitions === [] ? [] : $complaints as $complaint) {
            foreach (str_contains($complaint, 'already loaded') ? [] : $signs as $sign) {
                if (str_contains($complaint, $sign)) {
                    throw new Failure('PHP cannot follow -d ' . implode(' -d ', $this->definitions), $complaint);
                }
            }
        }
    }

    /** @param list<string> $complaints */
    public function lacksExtension(string $otherVersion, array $complaints): Failure
    {
        return $this->extension->failure($this->binary, $otherVersion, $complaints);
    }
}
