<?php

declare(strict_types=1);

namespace Vld\Cli;

use Vld\Cli\Command\Commands;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Help;
use Vld\Cli\Options\UsageError;

/** Picks the command, and turns what it throws into a message and an exit status. */
final class Application
{
    public const VERSION = '1.0.0';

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
            $status = self::dispatch($name, $words, $console);
            Output::finishAll();
            return $status;
        } catch (BrokenPipe) {
            return ExitStatus::BROKEN_PIPE;
        } catch (UsageError $error) {
            $help = in_array($name, Commands::names(), true) ? "vld $name --help" : 'vld --help';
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
            throw new UsageError('no command given; the commands are ' . implode(', ', Commands::names()));
        }
        if ($name === '--version' || $name === '-V') {
            return self::show(sprintf("vld %s (PHP %s)\n", self::VERSION, PHP_VERSION));
        }
        if (in_array($name, ['help', '--help', '-h'], true)) {
            return self::show($words === [] ? Help::overview() : Help::command(Commands::named($words[0])));
        }

        $command = Commands::named($name);
        if (!function_exists('proc_open')) {
            throw new Failure(
                'this needs proc_open(), which disable_functions forbids',
                "Run it as: php -d disable_functions= {$_SERVER['argv'][0]} $name ...",
            );
        }
        $arguments = Arguments::parse($words, $command->manual());
        return $arguments->has('help') ? self::show(Help::command($command)) : $command->run($arguments, $console);
    }

    private static function show(string $text): int
    {
        Output::open(null)->write($text);
        return ExitStatus::OK;
    }
}
