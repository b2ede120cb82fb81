<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Console;
use Vld\Cli\ExitStatus;
use Vld\Cli\Failure;
use Vld\Cli\Json;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;

/** A pool as the user sees it: with -j, progress on a terminal, and a message for each input that fails. */
final class Batch
{
    private const SECONDS_BEFORE_PROGRESS = 0.5;
    private const SECONDS_BETWEEN_PROGRESS = 0.1;

    private int $failures = 0;
    private bool $hasMatch = false;

    public function __construct(private Arguments $arguments, private Console $console, private ?Php $php = null)
    {
    }

    /**
     * @param callable&object $job as for Pool::map()
     * @param \Countable&iterable<\Stringable> $tasks
     * @return \Generator<Result> failed ones too, after their message
     * @throws Failure at the end, if the filters have left nothing
     */
    public function run(object $job, iterable $tasks): \Generator
    {
        $progressDue = $this->console->isTerminal() ? microtime(true) + self::SECONDS_BEFORE_PROGRESS : INF;
        $done = 0;
        $total = null;
        foreach (Pool::map($this->php ?? Php::current(), $this->arguments->number('jobs'), $job, $tasks) as $result) {
            $this->hasMatch = $this->hasMatch || $result->output !== null;
            if ($result->error !== null) {
                $this->failures++;
                $this->console->error($result->error->describe());
            } elseif ($result->hasText() && !$this->arguments->has('output') && stream_isatty(STDOUT)) {
                $this->console->clearProgress();
            }
            yield $result;

            $done++;
            if (microtime(true) >= $progressDue) {
                $this->console->progress(sprintf('%d of %d files', $done, $total ??= count($tasks)));
                $progressDue = microtime(true) + self::SECONDS_BETWEEN_PROGRESS;
            }
        }
        $this->console->clearProgress();
        if (!$this->hasMatch && $this->failures === 0) {
            throw Shared::noMatch($this->arguments);
        }
    }

    /**
     * Runs a job whose results are the output itself. With --view=json, each failure is a record in it.
     *
     * @param \Countable&iterable<\Stringable> $tasks
     * @return bool whether any task gave output
     */
    public function copy(object $job, iterable $tasks, Output $output): bool
    {
        $hasOutput = false;
        foreach ($this->run($job, $tasks) as $result) {
            $hasOutput = $hasOutput || $result->hasText();
            if ($result->output !== null) {
                $output->write($result->output);
            } elseif ($result->error !== null && $this->arguments->value('view') === 'json') {
                $output->write(Json::error($result->error));
            }
        }
        return $hasOutput;
    }

    /** @param bool $negative whether the command's answer is no */
    public function exitStatus(bool $negative = false): int
    {
        return $this->failures > 0 ? ExitStatus::TROUBLE : ($negative ? ExitStatus::NEGATIVE : ExitStatus::OK);
    }
}
