<?php

declare(strict_types=1);

namespace Vld\Cli;

use Vld\Cli\Command\Command;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Help;
use Vld\Cli\Options\UsageError;

/** Picks the command, and turns what it throws into a message and an exit status. */
final class Application
{
    public const VERSION = '1.0.0';

    /** @var array<string, class-string<Command>> */
    private const COMMANDS = [
        'dump' => \Vld\Cli\Command\DumpCommand::class,
        'graph' => \Vld\Cli\Command\GraphCommand::class,
        'diff' => \Vld\Cli\Command\DiffCommand::class,
        'dead' => \Vld\Cli\Command\DeadCommand::class,
        'report' => \Vld\Cli\Command\ReportCommand::class,
        'run' => \Vld\Cli\Command\RunCommand::class,
    ];

    /** @param list<string> $words the command line after the program's name */
    public static function main(array $words): int
    {
        ini_set('display_errors', 'stderr');
        ini_set('log_errors', '0');
        ini_set('memory_limit', '-1');
        ini_set('default_socket_timeout', '-1');

        $console = new Console();
        $name = array_shift($words);
        try {
            return self::dispatch($name, $words, $console);
        } catch (BrokenPipe) {
            return ExitStatus::BROKEN_PIPE;
        } catch (UsageError $error) {
            $help = isset(self::COMMANDS[$name ?? '']) ? "vld $name --help" : 'vld --help';
            $console->error($error->getMessage(), ...$error->advice, ...["Try '$help'."]);
        } catch (Failure $failure) {
            $console->error($failure->getMessage(), ...$failure->advice);
        } finally {
            $console->clearProgress();
        }
        return ExitStatus::TROUBLE;
    }

    /** @param list<string> $words */
    private static function dispatch(?string $name, array $words, Console $console): int
    {
        if ($name === null) {
            throw new UsageError('no command given; the commands are ' . self::names());
        }
        if ($name === '--version' || $name === '-V') {
            return self::show(sprintf("vld %s (PHP %s)\n", self::VERSION, PHP_VERSION));
        }
        if (in_array($name, ['help', '--help', '-h'], true)) {
            return self::show($words === []
                ? Help::overview(array_map(static fn (string $class): Command => new $class(), self::COMMANDS))
                : Help::command(self::command($words[0])));
        }

        $command = self::command($name);
        if (!function_exists('proc_open')) {
            throw new Failure(
                'this needs proc_open(), which disable_functions forbids',
                "Run it as: php -d disable_functions= {$_SERVER['argv'][0]} $name ...",
            );
        }
        $arguments = Arguments::parse($words, $command->manual());
        return $arguments->has('help') ? self::show(Help::command($command)) : $command->run($arguments, $console);
    }

    private static function command(string $name): Command
    {
        $class = self::COMMANDS[$name] ?? throw new UsageError(
            "'$name' is not a command; the commands are " . self::names(),
            ...(realpath($name) === false ? [] : ["To see its opcodes, run: vld dump $name"]),
        );
        return new $class();
    }

    private static function names(): string
    {
        return implode(', ', array_keys(self::COMMANDS));
    }

    private static function show(string $text): int
    {
        Output::open(null)->write($text);
        return ExitStatus::OK;
    }
}
