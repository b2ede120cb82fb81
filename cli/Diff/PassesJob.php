<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

use Vld\Cli\Input\Source;

/** The job that gives what each pass of the optimizer changes in one input. Each step is a compile of its own. */
final class PassesJob
{
    /** @param array<string, bool|int|string> $options as for Vld\inspect_file() */
    public function __construct(private array $options, private Printer $printer)
    {
    }

    public function __invoke(Source $source): ?string
    {
        $optimized = $this->snapshotWithout($source, []);
        if ($optimized === null) {
            return null;
        }

        $text = '';
        $remaining = Pass::all();
        $before = $this->snapshotWithout($source, $remaining);
        // As a rule the last passes only renumber, so they need no compiles.
        while ($before !== $optimized && ($pass = array_shift($remaining)) !== null) {
            $after = $this->snapshotWithout($source, $remaining);
            [$beforeName, $afterName] = ["$source (before $pass->label)", "$source (after $pass->label)"];
            $diff = $this->printer->file($beforeName, $afterName, $before, $after);
            if ($diff !== '') {
                $text .= $this->printer->title('=== ' . ucfirst($pass->label) . ": $pass->name ===");
                $text .= "$pass->purpose\n$diff";
            }
            $before = $after;
        }
        return $text;
    }

    /** @param list<Pass> $passes */
    private function snapshotWithout(Source $source, array $passes): ?string
    {
        return Snapshot::of($source, ['stage' => 'optimized', 'passes' => Pass::maskWithout($passes)] + $this->options);
    }
}
