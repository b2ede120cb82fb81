<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/**
 * One file as it travels from a worker to the page.
 *
 * @phpstan-import-type Declaration from \Vld\Cli\Hints\Finder
 * @phpstan-import-type Hint from \Vld\Cli\Hints\Finder
 */
final class PackedFile
{
    /**
     * @param string $indexLine JSON, or empty if the file has no body to show
     * @param string $chunk compressed
     * @param list<string> $ids of its bodies, in their order
     * @param list<Hint|Declaration> $hintRecords whether a hint holds is known only after the last file
     */
    public function __construct(
        public string $indexLine,
        public string $chunk,
        public array $ids,
        public array $hintRecords = [],
    ) {
    }
}
