<?php

declare(strict_types=1);

namespace Vld\Bench;

/** A process to time, and how to tell that it did its job. */
final class Command
{
    /** Where stdout and stderr go, in the folder that the process starts in. */
    public const CONSOLE = 'console';

    public string $product = self::CONSOLE;
    public ?int $limit = null;
    /** @var list<int> */
    public array $statuses = [0];

    /**
     * @param list<string> $arguments
     * @param string $proof text that its product must hold
     */
    public function __construct(public array $arguments, public string $proof)
    {
    }

    /**
     * PHP without php.ini.
     *
     * @param list<string> $settings each as NAME=VALUE
     * @param list<string> $arguments
     */
    public static function php(array $settings, array $arguments, string $proof): self
    {
        $options = array_map(static fn (string $setting): string => "-d$setting", $settings);
        return new self([PHP_BINARY, '-n', ...$options, ...$arguments], $proof);
    }

    /**
     * The same with the extension loaded.
     *
     * @param list<string> $settings
     * @param list<string> $arguments
     */
    public static function extension(array $settings, array $arguments, string $proof): self
    {
        return self::php(['extension=' . getenv('VLD_EXTENSION'), ...$settings], $arguments, $proof);
    }

    /** @param list<string> $arguments */
    public static function vld(array $arguments, string $proof): self
    {
        return self::php([], [dirname(__DIR__, 2) . '/bin/vld', ...$arguments], $proof);
    }

    public static function lint(string $file): self
    {
        return self::php([], ['-l', $file], Proof::LINT);
    }

    public static function phpdbg(string ...$files): self
    {
        return new self(['phpdbg', '-n', '-p*', ...$files], Proof::ENGINE_DUMP);
    }

    public static function program(string $name): string
    {
        return dirname(__DIR__) . "/programs/$name.php";
    }

    /** Its product is this file instead of its console. */
    public function writing(string $file): self
    {
        $this->product = $file;
        return $this;
    }

    public function exitingWith(int ...$statuses): self
    {
        $this->statuses = $statuses;
        return $this;
    }

    /** It is so slow that it runs once, and is stopped after this many seconds. */
    public function limitedTo(int $seconds): self
    {
        $this->limit = $seconds;
        return $this->under('timeout', (string) $seconds);
    }

    /** GNU time ends its console with its peak memory, for Timing::peak(). */
    public function weighed(): self
    {
        return $this->under('time', '--format=\npeak=%M');
    }

    public function under(string ...$wrapper): self
    {
        $this->arguments = [...$wrapper, ...$this->arguments];
        return $this;
    }

    /** It reads php.ini after all. */
    public function configured(): self
    {
        $this->arguments = array_values(array_diff($this->arguments, ['-n']));
        return $this;
    }
}
