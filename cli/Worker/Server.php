<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;

/** What a worker process does: it calls the job on each task that arrives. */
final class Server
{
    public static function serve(Channel $channel): void
    {
        if (!function_exists('Vld\render_file')) {
            $channel->send(Channel::NO_EXTENSION, (string) phpversion('vld'));
            return;
        }
        $channel->send(Channel::READY);

        // Nobody reads a living worker's stderr, so a warning ends it, and is then shown as the cause.
        set_error_handler(static function (int $level, string $message, string $file, int $line): bool {
            return error_reporting() & $level ? throw new \ErrorException($message, 0, $level, $file, $line) : false;
        });

        $job = null;
        while (([$tag, $bytes] = $channel->receive()) !== null) {
            if ($tag === Channel::JOB) {
                $job = unserialize($bytes);
            } elseif (!$channel->send(...self::answer($job, unserialize($bytes)))) {
                return;
            }
        }
    }

    /** @return array{string, string} */
    private static function answer(callable $job, \Stringable $task): array
    {
        try {
            $output = $job($task);
            return $output === null ? [Channel::FILTERED_OUT, ''] : [Channel::OUTPUT, $output];
        } catch (InputError $error) {
            return [Channel::INPUT_ERROR, serialize($error->arguments())];
        } catch (Failure $failure) {
            return [Channel::FAILURE, serialize([$failure->getMessage(), ...$failure->advice])];
        } catch (\RuntimeException | \ValueError $error) {
            // The extension refuses an option, and would for every task.
            return [Channel::FAILURE, serialize([preg_replace('/^Vld\\\\\w+\(\): /', '', $error->getMessage())])];
        }
    }
}
