<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Console;
use Vld\Cli\ExitStatus;
use Vld\Cli\Failure;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Shared;
use Vld\Cli\Output;

/** A pool as the user sees it: with -j, progress on a terminal, and a message for each input that fails. */
final class Batch
{
    private const SECONDS_BEFORE_PROGRESS = 0.5;
    private const SECONDS_BETWEEN_PROGRESS = 0.1;

    private Php $php;
    private int $failures = 0;
    private bool $hasMatch = false;

    /** @param Php|null $php for workers other than Php::current(), such as Php::current()->with([...]) */
    public function __construct(private Arguments $arguments, private Console $console, ?Php $php = null)
    {
        $this->php = ($php ?? Php::current())->withDefinitions($arguments);
    }

    /**
     * @param callable&object $job as for Pool::map()
     * @param \Countable&iterable<\Stringable> $tasks
     * @return \Generator<Result> failed ones too, after their message, but none for a file that only looked like PHP
     * @throws Failure at the end, if the filters have left nothing
     */
    public function run(object $job, iterable $tasks): \Generator
    {
        $progressDue = $this->console->isTerminal() ? microtime(true) + self::SECONDS_BEFORE_PROGRESS : INF;
        $done = $notPhp = 0;
        $total = null;
        foreach (Pool::map($this->php, $this->arguments->number('jobs'), $job, $tasks) as $result) {
            $done++;
            if ($result->task instanceof Source && $result->task->isGuess && $result->error?->sourceLine !== null) {
                $notPhp++;
                continue;
            }
            $this->hasMatch = $this->hasMatch || $result->output !== null;
            if ($result->error !== null) {
                $this->failures++;
                $this->console->error($result->error->describe());
            } elseif ($result->hasText() && !$this->arguments->has('output') && stream_isatty(STDOUT)) {
                $this->console->clearProgress();
            }
            yield $result;

            if (microtime(true) >= $progressDue) {
                $this->console->progress(sprintf('%d of %d files', $done, $total ??= count($tasks)));
                $progressDue = microtime(true) + self::SECONDS_BETWEEN_PROGRESS;
            }
        }
        $this->console->clearProgress();
        if ($notPhp > 0) {
            $this->console->error($notPhp === 1
                ? 'left out 1 file that holds <? but is not named like PHP, and does not compile'
                : "left out $notPhp files that hold <? but are not named like PHP, and do not compile");
        }
        if (!$this->hasMatch && $this->failures === 0 && $notPhp < $done) {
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
