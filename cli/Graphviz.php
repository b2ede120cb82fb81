<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Lays out and draws DOT text with Graphviz's dot. */
final class Graphviz
{
    /** @throws Failure if it is not installed */
    public static function require(): void
    {
        if (Process::find('dot') === null) {
            throw new Failure(
                "drawing a graph needs Graphviz, and its program 'dot' is not on PATH",
                "Install it with 'apt install graphviz', 'dnf install graphviz' or 'brew install graphviz'.",
            );
        }
    }

    /**
     * @param string $dot one graph, or several in a row, which gives their pictures in a row
     * @param string $format svg, png, pdf, or any other of dot's -T
     * @param list<string> $flags more arguments for dot
     * @return string|null the picture, or null if the layout took too long
     * @throws Failure if Graphviz is missing or fails
     */
    public static function draw(string $dot, string $format, float $seconds, array $flags = []): ?string
    {
        return self::run($dot, $format, $seconds, $flags)?->output;
    }

    /**
     * Like draw(), for a caller that wants Graphviz's warnings too.
     *
     * @param list<string> $flags
     */
    public static function run(string $dot, string $format, float $seconds, array $flags = []): ?Process
    {
        self::require();
        $run = Process::run(['dot', "-T$format", ...$flags], [$dot], $seconds);
        if ($run->status === null) {
            return null;
        }
        if ($run->status !== 0) {
            $complaints = array_slice(explode("\n", $run->errors), 0, 3);
            throw new Failure("Graphviz failed with status $run->status", ...$complaints);
        }
        return $run;
    }
}
