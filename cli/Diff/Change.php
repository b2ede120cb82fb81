<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

/** Two versions of a unit, merged into one sequence of kept, removed and added lines. */
final class Change
{
    /** @var list<array{int|null, int|null}> each line's index in both versions; null where a version lacks it */
    public array $rows = [];

    /** @var array<string, string> each name of the first version that stands for one of the second */
    private array $partners = [];

    /** @var array<string, true> */
    private array $taken = [];

    /** @var array<string, array<string, int>> the number shown for each label, and for each value */
    private array $numbers = ['L' => [], 'T' => []];

    /** @param array<int, int> $kept lines that are the same but for their holes, from Aligner */
    public function __construct(public string $name, public Lines $before, public Lines $after, array $kept)
    {
        ksort($kept);
        $kept = self::keepStatementsWhole($kept, $after->texts);
        $kept = array_flip(self::keepStatementsWhole(array_flip($kept), $before->texts));

        // Labels are paired by where they stand before any jump can pair them by use.
        foreach ($kept as $first => $second) {
            if (str_ends_with($before->texts[$first], Lines::HOLE . ':')) {
                $this->pairNames($first, $second);
            }
        }

        $first = $second = 0;
        foreach ($kept + [count($before->texts) => count($after->texts)] as $keptFirst => $keptSecond) {
            $isEnd = $keptFirst === count($before->texts);
            if ($isEnd || $this->pairNames($keptFirst, $keptSecond)) {
                while ($first < $keptFirst) {
                    $this->rows[] = [$first++, null];
                }
                while ($second < $keptSecond) {
                    $this->rows[] = [null, $second++];
                }
                if (!$isEnd) {
                    $this->rows[] = [$first++, $second++];
                }
            }
        }
    }

    /** A row with its holes filled. Both versions share one numbering, in the order of the calls. */
    public function text(?int $first, ?int $second): string
    {
        [$lines, $index] = $second === null ? [$this->before, $first] : [$this->after, $second];
        $pieces = explode(Lines::HOLE, $lines->texts[$index]);
        $text = $pieces[0];
        foreach ($lines->names[$index] as $at => $name) {
            $kind = $name[0];
            $shared = $second === null ? $this->partners[$name] ?? "-$name" : $name;
            $text .= ($this->numbers[$kind][$shared] ??= count($this->numbers[$kind]) + 1) . $pieces[$at + 1];
        }
        return $text;
    }

    /**
     * When a new statement starts like the one after it, diff keeps the wrong start. This moves such lines down.
     *
     * @param array<int, int> $kept in order
     * @param list<string> $texts of the version that the values point into
     * @return array<int, int>
     */
    private static function keepStatementsWhole(array $kept, array $texts): array
    {
        foreach (array_reverse($kept, true) as $line => $partner) {
            $later = ($kept[$line + 1] ?? 0) - 1;
            if ($later > $partner && $texts[$later] === $texts[$partner] && Lines::isMidStatement($texts[$later])) {
                $kept[$line] = $later;
            }
        }
        return $kept;
    }

    /** @return bool whether the two lines name the same values and labels, pairing those not yet met */
    private function pairNames(int $first, int $second): bool
    {
        $same = true;
        foreach ($this->before->names[$first] as $at => $name) {
            $other = $this->after->names[$second][$at];
            if (!isset($this->partners[$name]) && !isset($this->taken[$other])) {
                $this->partners[$name] = $other;
                $this->taken[$other] = true;
            } elseif (($this->partners[$name] ?? null) !== $other) {
                $same = false;
            }
        }
        return $same;
    }
}
