<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Failure;
use Vld\Cli\Json;
use Vld\Cli\Output;
use Vld\Cli\TemporaryFolder;

/**
 * The private file to which all of a program's processes append. A fork keeps it open, so it can write there even after
 * it has given up its rights, and without an error after the file is gone.
 */
final class Results
{
    private const PIECE_BYTES = 1 << 20;

    public string $path;

    public function __construct(TemporaryFolder $folder)
    {
        $this->path = "$folder->path/results.jsonl";
    }

    /** @return string the value for vld.output */
    public function setting(): string
    {
        return str_replace('%', '%%', $this->path);
    }

    /**
     * A process writes a `begin` record when it starts, and its recording when it ends.
     *
     * @return array<int, string> the script of each process that began but left no recording, by its id
     */
    public function lostProcesses(): array
    {
        $unfinished = [];
        $file = $this->open();
        while ($file !== null && ($line = fgets($file)) !== false) {
            // The other records are large, and most of the file.
            $isWanted = preg_match('/^\{"schema":\d+,"type":"(begin|recording)"/', $line) === 1;
            $record = $isWanted ? json_decode($line, true) : null;
            if ($record !== null && $record['type'] === 'begin') {
                $unfinished[$record['pid']][] = Json::field($record + ['script' => ''], 'script');
            } elseif ($record !== null && isset($unfinished[$record['pid']])) {
                array_pop($unfinished[$record['pid']]);
            }
        }
        return array_map(static fn (array $scripts): string => $scripts[0], array_filter($unfinished));
    }

    public function copyTo(Output $output): void
    {
        $output->write('');
        $file = $this->open();
        while ($file !== null && ($piece = fread($file, self::PIECE_BYTES)) !== '') {
            $output->write($piece === false ? throw $this->failure() : $piece);
        }
    }

    /** @return resource|null null if no process wrote anything */
    private function open()
    {
        return file_exists($this->path) ? (@fopen($this->path, 'rb') ?: throw $this->failure()) : null;
    }

    private function failure(): Failure
    {
        return new Failure("cannot read the program's results in $this->path: " . Failure::systemReason());
    }
}
