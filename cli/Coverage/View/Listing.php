<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Console;
use Vld\Cli\Coverage\MergedFile;

/** The job that gives the extension's listing of a file with the merged results. */
final class Listing
{
    /** @param array<string, bool|int|string> $options as for Vld\render_file() */
    public function __construct(private array $options)
    {
    }

    public function __invoke(MergedFile $file): string
    {
        $listing = $file->listing($this->options);
        $note = $file->sourceNote();
        $consequence = $listing === '' && $file->source() === null ? ', and the recording holds no ops' : '';
        return ($note === null ? '' : Console::escape("$file->name: $note$consequence") . "\n\n") . $listing;
    }
}
