<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Graphviz;
use Vld\Cli\Input\GraphJob;
use Vld\Cli\Input\Sources;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Worker\Batch;

final class GraphCommand implements Command
{
    private const FORMATS = ['svg', 'png', 'pdf', 'dot'];

    private const MAX_EDGES = 3000;
    private const MAX_SECONDS = 60;

    /** Graphviz shrinks a bitmap until no side passes 32,767 pixels. Below this scale, its text is hard to read. */
    private const MIN_SCALE = 0.8;

    public function manual(): Manual
    {
        return new Manual(
            'Draw the control flow of a function or a file',
            ['vld graph [OPTIONS] FILE [--only=NAME] -o OUT.svg', 'vld graph [OPTIONS] FOLDER --only=NAME -o OUT.svg'],
            'The format follows the name after -o. Without -o, DOT text goes to stdout. All formats but dot need'
                . ' Graphviz, and a graph of at most ' . self::MAX_EDGES . ' edges.',
            [
                new Option('format', 'svg, png, pdf or dot, whatever -o is called', 'FORMAT', choices: self::FORMATS),
                ...Shared::options('only', 'exclude', 'stage', 'handlers', 'code', 'output'),
            ],
            [
                'vld graph app.php --only=grade -o grade.svg' => 'A picture of one function',
                "vld graph -r 'while (\$a) f();' -o loop.png" => 'A picture of a piece of code',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $sources = Sources::fromArguments($arguments);
        $format = self::format($arguments);
        $output = Output::open($arguments->value('output'), $sources);
        if ($output->isTerminal() && ($format === 'png' || $format === 'pdf')) {
            throw new UsageError("will not write $format to a terminal: add -o graph.$format");
        }

        $batch = new Batch($arguments, $console);
        $job = new GraphJob(Shared::extensionOptions($arguments), $format === 'dot' ? null : self::MAX_EDGES);
        $match = null;
        foreach ($batch->run($job, $sources) as $result) {
            if ($result->output !== null && $match !== null) {
                throw new UsageError("both $match->task and $result->task have bodies to draw: give one file");
            }
            $match = $result->output === null ? $match : $result;
        }
        if ($match !== null) {
            $dot = $match->output;
            $output->write($format === 'dot' ? $dot : self::draw($dot, $format, "$match->task", $console));
        }
        return $batch->exitStatus();
    }

    private static function format(Arguments $arguments): string
    {
        $path = $arguments->value('output') ?? '-';
        $suffix = $path === '-' ? 'dot' : strtolower(pathinfo($path, PATHINFO_EXTENSION));
        $format = $arguments->value('format') ?? ($suffix === 'gv' ? 'dot' : $suffix);
        if (!in_array($format, self::FORMATS, true)) {
            throw new UsageError("unknown format for $path: end it in .svg, .png, .pdf or .dot, or add --format");
        }
        return $format;
    }

    private static function draw(string $dot, string $format, string $name, Console $console): string
    {
        $run = Graphviz::run($dot, $format, self::MAX_SECONDS)
            ?? throw GraphJob::tooLarge($name, 'Graphviz did not finish in ' . self::MAX_SECONDS . ' seconds');
        if (preg_match('/Scaling by ([\d.]+)/', $run->errors, $scale) === 1 && $scale[1] < self::MIN_SCALE) {
            throw new Failure(
                "the graph of $name is too large for a PNG: it would be shrunk to " . round($scale[1] * 100) . '%',
                'Write an .svg file, which has no limit on its size, or choose one function with --only=NAME.',
            );
        }
        foreach (array_unique(array_filter(explode("\n", $run->errors))) as $warning) {
            $console->error("Graphviz: $warning");
        }
        return $run->output;
    }
}
