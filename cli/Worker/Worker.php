<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Child;
use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;

/** The command's handle on one worker process. */
final class Worker
{
    private const SIGNALS = [
        6 => 'SIGABRT',
        9 => 'SIGKILL, as when memory runs out',
        11 => "SIGSEGV, as when deeply nested code overflows the stack of PHP's compiler",
        15 => 'SIGTERM',
    ];

    /** @var array<int, \Stringable> unanswered tasks by their place in the output, oldest first */
    public array $tasks = [];

    public Channel $channel;

    private Child $child;
    private bool $hasEnded = false;
    private bool $isReady = false;

    public function __construct(private Php $php, object $job)
    {
        // Sockets hold more than pipes, and stream_select() takes them on every platform.
        $command = Child::shielded($php->command(__DIR__ . '/main.php'));
        try {
            $this->child = new Child($command, [['socket'], ['socket'], ['socket']]);
        } catch (Failure) {
            throw new Failure('cannot start a worker: ' . Failure::systemReason(), 'Try a lower -j.');
        }
        $this->channel = new Channel($this->child->streams[1], $this->child->streams[0]);
        stream_set_blocking($this->child->streams[2], false);
        $this->channel->send(Channel::JOB, serialize($job));
    }

    public function hasEnded(): bool
    {
        return $this->hasEnded;
    }

    /** If the process has died, receive() finds that out. */
    public function assign(int $place, \Stringable $task, string $serialized): void
    {
        $this->tasks[$place] = $task;
        $this->channel->send(Channel::TASK, $serialized);
    }

    /**
     * Reads one message.
     *
     * @return array<int, Result> the result that it brings, if any, by its place
     */
    public function receive(): array
    {
        [$tag, $bytes] = $this->channel->receive() ?? [null, ''];
        switch ($tag) {
            case Channel::READY:
                $this->isReady = true;
                $this->php->checkDefinitions($this->complaints());
                return [];
            case Channel::OUTPUT:
                return $this->answer($bytes, null);
            case Channel::FILTERED_OUT:
                return $this->answer(null, null);
            case Channel::INPUT_ERROR:
                return $this->answer(null, new InputError(...unserialize($bytes)));
            case Channel::FAILURE:
                throw new Failure(...unserialize($bytes));
            case Channel::NO_EXTENSION:
                throw $this->php->lacksExtension($bytes, $this->complaints());
        }

        $cause = $this->causeOfDeath();
        if (!$this->isReady) {
            throw new Failure("cannot start a worker: $cause");
        }
        return $this->tasks === [] ? [] : $this->answer(null, new InputError((string) reset($this->tasks), $cause));
    }

    /** @return array<int, Result> */
    private function answer(?string $output, ?InputError $error): array
    {
        $place = array_key_first($this->tasks);
        $result = new Result($this->tasks[$place], $output, $error);
        unset($this->tasks[$place]);
        return [$place => $result];
    }

    /** @return list<string> the lines that PHP has written to stderr since the last call */
    private function complaints(): array
    {
        return preg_split('/\s*\n/', (string) stream_get_contents($this->child->streams[2]), -1, PREG_SPLIT_NO_EMPTY);
    }

    private function causeOfDeath(): string
    {
        ['signal' => $signal, 'status' => $status] = $this->child->wait();
        $this->hasEnded = true;
        $complaint = $this->complaints()[0] ?? null;
        $cause = $signal !== null
            ? 'PHP was ended by ' . (self::SIGNALS[$signal] ?? "signal $signal")
            : "PHP exited with status $status";
        return $complaint === null ? $cause : "$cause: $complaint";
    }
}
