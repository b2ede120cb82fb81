<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Diff\Snapshot;
use Vld\Cli\Hints\Finder;
use Vld\Cli\Input\Source;

/** The job that compiles an input and packs it for the report. */
final class PackJob
{
    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private bool $withGraphs, private bool $withOptimizer)
    {
    }

    /** @return string|null a serialized PackedFile, or null if the filters leave nothing of use */
    public function __invoke(Source $source): ?string
    {
        $packer = new Packer($source->name, $source->inspect(Packer::OPTIONS + $this->options));
        // Even a file that is not shown can declare a name that makes a hint wrong.
        $filters = array_intersect_key($this->options, ['only' => true, 'exclude' => true]);
        $hintRecords = $this->withOptimizer ? Finder::find($source, $filters) : [];
        if (!$packer->hasBodies()) {
            return $hintRecords === [] ? null : serialize(new PackedFile('', '', [], $hintRecords));
        }
        $packer->addGraphs($this->withGraphs, GraphCommandLine::input($source));
        if ($this->withOptimizer) {
            $optimized = ['stage' => 'optimized'] + $filters;
            $packer->addOptimized(
                $source->inspect(Packer::OPTIONS + ['types' => true, 'max_paths' => 0] + $optimized),
                Snapshot::align($source, ['stage' => 'compiled'] + $filters, $optimized),
            );
        }
        $packed = $packer->pack($source->text());
        $packed->hintRecords = $hintRecords;
        return serialize($packed);
    }
}
