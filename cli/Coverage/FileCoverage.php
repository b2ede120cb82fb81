<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** The coverage of one file, which the summary, the exports and the thresholds read. */
final class FileCoverage extends Coverage
{
    /** @param list<BodyCoverage> $bodies in the order of the source */
    public function __construct(public string $name, public array $bodies)
    {
        foreach ($bodies as $body) {
            // A closure can share a line with the body around it. The line ran as often as the busier of them.
            foreach ($body->lines as $line => $count) {
                $this->lines[$line] = max($count, $this->lines[$line] ?? 0);
            }
            foreach ($body->branches as $line => $branches) {
                $this->branches[$line] = [...$this->branches[$line] ?? [], ...$branches];
            }
            $this->complexity += $body->lines === [] ? 0 : $body->complexity;
        }
        ksort($this->lines);
        ksort($this->branches);
    }

    /**
     * The formats tell functions apart by name alone, so a name that is used again gets a number.
     *
     * @return array<string, BodyCoverage> the bodies that have a line that counts, but for the top-level code
     */
    public function functions(): array
    {
        [$functions, $uses] = [[], []];
        foreach ($this->bodies as $body) {
            if ($body->functionShare()->total > 0) {
                $use = $uses[$body->name] = ($uses[$body->name] ?? 0) + 1;
                $functions[$use === 1 ? $body->name : "$body->name#$use"] = $body;
            }
        }
        return $functions;
    }

    /** Its name for people: that of a closure says which function it stands in, if the lines tell. */
    public function title(BodyCoverage $body): string
    {
        $outer = null;
        foreach ($body->name === '{closure}' ? $this->bodies : [] as $other) {
            $holds = $other->firstLine < $body->firstLine && $body->lastLine < $other->lastLine;
            $outer = $holds && !str_starts_with($other->name, '{') ? $other : $outer;
        }
        return $outer === null ? $body->name : "$body->name in $outer->name";
    }

    public function functionShare(): Share
    {
        return Share::of(array_column($this->functions(), 'count'));
    }
}
