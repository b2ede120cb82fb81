<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Coverage\MergedFile;

/** The job that packs a file of a recording for the report. */
final class RecordingJob
{
    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $withGraphs)
    {
    }

    /** @return string|null a serialized PackedFile, or null if the filters leave no body */
    public function __invoke(MergedFile $file): ?string
    {
        $packer = new Packer($file->name, $file->records(Packer::OPTIONS + $this->options));
        if (!$packer->hasBodies()) {
            return null;
        }
        $source = $file->source() ?? '';
        $input = $file->isEvaluated() ? ['-r', $source] : GraphCommandLine::file($file->name);
        $packer->addGraphs($this->withGraphs, $input);
        $packer->addRecording($file);
        return serialize($packer->pack($source));
    }
}
