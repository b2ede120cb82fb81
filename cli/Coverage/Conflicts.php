<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Console;

/** Names what cannot be added up, and chooses what the views show of it. */
final class Conflicts
{
    /**
     * @param list<MergedFile> $files
     * @return list<MergedFile> one version of each file, and all evaluated strings
     */
    public static function settle(array $files, Console $console): array
    {
        $versions = [];
        foreach ($files as $index => $file) {
            $versions[$file->isEvaluated() ? $index : "file $file->name"][] = $file;
        }
        $chosen = [];
        foreach ($versions as $candidates) {
            $chosen[] = $file = count($candidates) === 1 ? $candidates[0] : self::chooseVersion($candidates, $console);
            self::checkGraphs($file, $console);
        }
        return $chosen;
    }

    /** @param list<MergedFile> $versions */
    private static function chooseVersion(array $versions, Console $console): MergedFile
    {
        $merits = array_map(static fn (MergedFile $file): array => [
            $file->isCurrent(),
            $file->coverage()->lineShare()->covered,
        ], $versions);
        $best = array_search(max($merits), $merits, true);
        $console->error(sprintf(
            '%s: its source differs between recordings; of %d versions only the one %s counts, as in %s',
            $versions[$best]->name,
            count($versions),
            $merits[$best][0] ? 'on disk' : 'of which most ran',
            $versions[$best]->recording,
        ));
        return $versions[$best];
    }

    private static function checkGraphs(MergedFile $file, Console $console): void
    {
        $names = [];
        foreach ($file->sortedBodies() as $body) {
            if (count($body->graphs()) > 1) {
                $names[] = $body->origin['name'];
            }
        }
        if ($names !== []) {
            $console->error(sprintf(
                '%s: %s compiled to different graphs, as under different versions of PHP; lines are merged, but only'
                    . ' the branches of one graph count',
                $file->name,
                $names[0] . (count($names) > 1 ? ' and ' . (count($names) - 1) . ' more' : ''),
            ));
        }
    }
}
