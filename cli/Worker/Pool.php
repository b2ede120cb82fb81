<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Process;

/** Runs a job over tasks in worker processes, and gives the results in the tasks' order. */
final class Pool
{
    /** A worker has its next tasks at hand, so that it never waits for this process. */
    private const TASKS_PER_WORKER = 4;

    /** Longer tasks go to idle workers only: sending to one that is itself sending could block both. */
    private const SHORT_TASK_BYTES = 2048;

    /** No new task starts while results of this size or number wait for an earlier one. */
    private const MAX_HELD_BYTES = 32 << 20;
    private const MAX_HELD_RESULTS = 1024;

    private static ?int $cores = null;

    /** @var array<int, Worker> */
    private array $workers = [];

    /** @var array<int, \Stringable> tasks that have a place in the output but no worker */
    private array $waiting = [];
    /** @var array<int, string> the same as they are sent, kept because a task can wait through many rounds */
    private array $serialized = [];

    /** @var array<int, Result> */
    private array $held = [];

    private int $heldBytes = 0;
    private int $places = 0;

    /** @param \Generator<\Stringable> $tasks */
    private function __construct(private Php $php, private ?int $size, private object $job, private \Generator $tasks)
    {
    }

    /**
     * @param int|null $size the most workers to start; null for one a core
     * @param callable&object $job is serialized, and in a worker turns a task into the output of a Result. An
     *     InputError that it throws goes into the result; a Failure is thrown again here
     * @param iterable<\Stringable> $tasks are serialized too, and named by their string form if they kill a worker
     * @return \Generator<Result>
     */
    public static function map(Php $php, ?int $size, object $job, iterable $tasks): \Generator
    {
        $pool = new self($php, $size, $job, (static fn (): \Generator => yield from $tasks)());
        for ($place = 0; $pool->distribute() || $place < $pool->places; $place++) {
            while (!isset($pool->held[$place])) {
                $pool->collect();
                $pool->distribute();
            }
            yield $pool->release($place);
        }
    }

    /** @return bool whether any task found a worker */
    private function distribute(): bool
    {
        $assigned = false;
        while (($place = $this->nextWaiting()) !== null) {
            $serialized = $this->serialized[$place] ??= serialize($this->waiting[$place]);
            $worker = $this->freeWorker(strlen($serialized) > self::SHORT_TASK_BYTES ? 1 : self::TASKS_PER_WORKER);
            if ($worker === null) {
                break;
            }
            $worker->assign($place, $this->waiting[$place], $serialized);
            unset($this->waiting[$place], $this->serialized[$place]);
            $assigned = true;
        }
        return $assigned;
    }

    private function nextWaiting(): ?int
    {
        $hasRoom = $this->heldBytes < self::MAX_HELD_BYTES && count($this->held) < self::MAX_HELD_RESULTS;
        if ($this->waiting === [] && $hasRoom && $this->tasks->valid()) {
            $this->waiting[$this->places++] = $this->tasks->current();
            $this->tasks->next();
        }
        return $this->waiting === [] ? null : min(array_keys($this->waiting));
    }

    /** The least busy worker with fewer tasks than the limit, or a new one if none is idle. */
    private function freeWorker(int $limit): ?Worker
    {
        $best = null;
        foreach ($this->workers as $worker) {
            if (count($worker->tasks) < $limit) {
                [$best, $limit] = [$worker, count($worker->tasks)];
            }
        }
        if ($best?->tasks === [] || ($this->workers && count($this->workers) >= $this->size())) {
            return $best;
        }
        return $this->workers[] = new Worker($this->php, $this->job);
    }

    /** Waits for the workers' next messages. */
    private function collect(): void
    {
        $ready = array_map(static fn (Worker $worker): mixed => $worker->channel->in, $this->workers);
        $none = null;
        if (@stream_select($ready, $none, $none, null) === false) {
            return;
        }
        foreach (array_keys($ready) as $index) {
            $worker = $this->workers[$index];
            foreach ($worker->receive() as $place => $result) {
                $this->held[$place] = $result;
                $this->heldBytes += strlen($result->output ?? '');
            }
            if ($worker->hasEnded()) {
                $this->waiting += $worker->tasks;
                unset($this->workers[$index]);
            }
        }
    }

    private function release(int $place): Result
    {
        $result = $this->held[$place];
        unset($this->held[$place]);
        $this->heldBytes -= strlen($result->output ?? '');
        return $result;
    }

    private function size(): int
    {
        return $this->size ?? (self::$cores ??= self::countCores());
    }

    /** PHP has no function for this. Unlike getconf, nproc counts only the cores that we may use. */
    private static function countCores(): int
    {
        foreach ([['nproc'], ['getconf', '_NPROCESSORS_ONLN']] as $command) {
            if (Process::find($command[0]) !== null) {
                return max(1, (int) Process::run($command)->output);
            }
        }
        return max(1, (int) getenv('NUMBER_OF_PROCESSORS'));
    }
}
