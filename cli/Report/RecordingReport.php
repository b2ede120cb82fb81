<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Coverage\MergedFile;
use Vld\Cli\Failure;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

/** The report of merged recordings, for `vld run` and `vld coverage`. */
final class RecordingReport
{
    private Page $page;

    /** @throws Failure if a page cannot be made here, which is best known before the program runs */
    public function __construct(Output $output, private bool $withGraphs)
    {
        $this->page = new Page($output, $withGraphs);
    }

    /**
     * @param list<MergedFile> $files
     * @param array<string, bool|int|string> $options as for Vld\inspect_file()
     * @return bool false if there was nothing to show, and so no page was written
     */
    public function write(array $files, Batch $batch, array $options): bool
    {
        return $this->page->write($batch->run(new RecordingJob($options, $this->withGraphs), $files));
    }
}
