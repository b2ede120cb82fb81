<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Console;
use Vld\Cli\Coverage\Merge;
use Vld\Cli\Coverage\Presentation;
use Vld\Cli\ExitStatus;
use Vld\Cli\Output;
use Vld\Cli\Process;

/** Runs the program, and takes its results to the output. Damaged results are worth having, but replace no file. */
final class Recorder
{
    /** @param string|null $path the value of -o */
    public function __construct(
        private Program $program,
        private Results $results,
        private ?string $path,
        private Output $output,
        private Console $console,
    ) {
    }

    /**
     * Gives one result for all processes.
     *
     * @param array<string, bool|int|string> $settings
     * @return int the exit status
     */
    public function merge(array $settings, Presentation $presentation): int
    {
        $settings += ['vld.view' => 'counters', 'vld.output' => $this->results->setting()];
        ['signal' => $signal, 'status' => $status] = $this->program->run($settings);
        if ($signal !== null) {
            $this->console->error("signal $signal ended the program before it could write its results");
            return $status;
        }
        $this->nameLostProcesses();

        $merge = new Merge($this->console, (string) getcwd());
        if (is_file($this->results->path)) {
            $merge->add($this->results->path, "the program's results");
        }
        if ($merge->isEmpty()) {
            $this->console->error('nothing was written: the program left no results');
        } elseif (!$merge->hasProblems() || $this->takesDamagedResults()) {
            if ($merge->paths() === [] && ($settings['vld.only'] ?? '') . ($settings['vld.exclude'] ?? '') !== '') {
                $this->console->error('nothing was recorded: the filters leave none of the code that was loaded');
            }
            $presentation->write($merge, $this->output);
        }
        return $status === 0 && ($merge->isEmpty() || $merge->hasProblems()) ? ExitStatus::TROUBLE : $status;
    }

    /**
     * Gives the text that each process writes. The script's own is shown as it happens, unless it is for a file.
     *
     * @param array<string, bool|int|string> $settings
     * @return int the exit status
     */
    public function copy(array $settings): int
    {
        ['signal' => $signal, 'status' => $status] = $this->program->run(
            $settings + ['vld.output' => $this->results->setting()],
            $this->isForFile() ? [] : ['vld.output' => (string) $this->path],
        );
        if ($signal !== null) {
            $this->console->error("signal $signal ended the program, so its results are cut short");
        }
        if ($signal === null || $this->takesDamagedResults()) {
            $this->results->copyTo($this->output);
        }
        return $status;
    }

    private function nameLostProcesses(): void
    {
        foreach ($this->results->lostProcesses() as $id => $script) {
            $why = Process::isRunning($id)
                ? 'it was still running when the program ended'
                : 'it was killed, crashed, became another program, or could not write';
            $this->console->error("process $id" . ($script === '' ? '' : " ($script)") . " is left out: $why");
        }
    }

    private function isForFile(): bool
    {
        return $this->path !== null && $this->path !== '-';
    }

    private function takesDamagedResults(): bool
    {
        $replacesFile = $this->isForFile() && is_file((string) $this->path);
        if ($replacesFile) {
            $this->console->error("$this->path is left as it was");
        }
        return !$replacesFile;
    }
}
