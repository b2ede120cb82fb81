<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;

/** What a worker process does: it calls the job on each task that arrives. */
final class Server
{
    /** PHP keeps every name and literal that it has compiled, so a worker that holds this much is replaced. */
    private const RETIREMENT_BYTES = 48 << 20;

    public static function serve(Channel $channel): void
    {
        if (!function_exists('Vld\render_file')) {
            $channel->send(Channel::NO_EXTENSION, (string) phpversion('vld'));
            return;
        }
        $channel->send(Channel::READY);

        $job = null;
        while (([$tag, $bytes] = $channel->receive()) !== null) {
            if ($tag === Channel::JOB) {
                $job = unserialize($bytes);
            } elseif (!$channel->send(...self::answer($job, unserialize($bytes)))) {
                return;
            } elseif (memory_get_usage() > self::RETIREMENT_BYTES) {
                $channel->send(Channel::RETIRED);
                return;
            }
        }
    }

    /** @return array{string, string} */
    private static function answer(callable $job, \Stringable $task): array
    {
        try {
            return [Channel::OUTPUT, $job($task)];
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
