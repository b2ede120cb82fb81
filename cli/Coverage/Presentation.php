<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

use Vld\Cli\Console;
use Vld\Cli\Coverage\View\Clover;
use Vld\Cli\Coverage\View\Cobertura;
use Vld\Cli\Coverage\View\Json;
use Vld\Cli\Coverage\View\Lcov;
use Vld\Cli\Coverage\View\Listing;
use Vld\Cli\Coverage\View\Ranking;
use Vld\Cli\Coverage\View\Summary;
use Vld\Cli\Coverage\View\Table;
use Vld\Cli\ExitStatus;
use Vld\Cli\Failure;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Option;
use Vld\Cli\Options\Shared;
use Vld\Cli\Options\UsageError;
use Vld\Cli\Output;
use Vld\Cli\Report\RecordingReport;
use Vld\Cli\Worker\Batch;
use Vld\Cli\Worker\Php;

/** Shows merged recordings in the view that was asked for. `vld run` and `vld coverage` share it. */
final class Presentation
{
    public const EXPORTS = ['lcov', 'cobertura', 'clover'];

    private const VIEWS = ['summary', 'listing', 'json', 'report', ...self::EXPORTS];
    private const VIEWS_BY_SUFFIX = [
        'html' => 'report', 'htm' => 'report', 'jsonl' => 'json', 'info' => 'lcov', 'lcov' => 'lcov',
    ];

    /** A recording is only data. It may say how to compile, but never, for example, which extension to load. */
    private const COMPILER_SETTINGS = ['short_open_tag', 'zend.assertions'];

    private Scope $scope;
    private bool $hasProblems = false;

    /**
     * @param bool $isOfRun whether the program is still to run, so that a mistake is best found now
     * @throws Failure
     */
    public function __construct(
        private string $view,
        private Arguments $arguments,
        private Console $console,
        private bool $isOfRun = true,
    ) {
        $this->scope = new Scope($arguments->values('source'), $console);
        if ($isOfRun) {
            $this->scope->requireOnDisk();
        }
        if ($view === 'report') {
            $this->report(Output::stderr());
        }
    }

    /** @return list<Option> */
    public static function options(string $defaultView = 'summary', string ...$moreViews): array
    {
        $views = [...self::VIEWS, ...$moreViews];
        return [
            new Option('source', 'Only the files below PATH count, loaded or not; can be repeated', 'PATH'),
            new Option(
                'view',
                implode(', ', $views) . " (default: as FILE's suffix says, else $defaultView)",
                'VIEW',
                choices: $views,
            ),
            new Option('no-graphs', "Leave out the report's graphs: faster, and needs no Graphviz"),
        ];
    }

    /** @throws UsageError */
    public static function view(Arguments $arguments, string $default): string
    {
        $suffix = strtolower(pathinfo($arguments->value('output') ?? '', PATHINFO_EXTENSION));
        return $arguments->value('view') ?? self::VIEWS_BY_SUFFIX[$suffix] ?? ($suffix === 'xml'
            ? throw new UsageError('two views are XML: add --view=cobertura or --view=clover')
            : $default);
    }

    /** @return array<string, string> options that spare the program the recording of what --source leaves out */
    public function filters(): array
    {
        return $this->scope->filters();
    }

    /** Whether a file could not be read or compiled. It has had its message. */
    public function hasProblems(): bool
    {
        return $this->hasProblems;
    }

    /**
     * @return Totals of all files that count
     * @throws Failure
     */
    public function write(Merge $merge, Output $output): Totals
    {
        if (in_array($this->view, self::EXPORTS, true) && !in_array('branches', $merge->modes(), true)) {
            throw new Failure("there is no coverage to export as $this->view: only calls were recorded");
        }
        $batch = new Batch($this->arguments, $this->console, self::php($merge));
        $options = Shared::extensionOptions($this->arguments);
        $this->scope->complete($merge, $batch, $options);

        $versions = $merge->files();
        if (in_array($this->view, ['listing', 'json', 'report'], true)) {
            Callers::resolve($versions, $merge->folders());
        }
        $versions = $this->scope->select($versions, $merge);
        if (!$this->isOfRun && Shared::hasFilters($options)) {
            $versions = Filters::apply($versions, $options['only'] ?? '', $options['exclude'] ?? '')
                ?: throw Shared::noMatch($this->arguments);
        }
        unset($options['only'], $options['exclude']);
        $files = Conflicts::settle($versions, $this->console);
        $coverages = array_map(static fn (MergedFile $file): FileCoverage => $file->coverage(), $files);
        $counted = array_values(array_filter(
            $coverages,
            static fn (FileCoverage $file, int $index): bool => $file->lines !== [] && !$files[$index]->isEvaluated(),
            ARRAY_FILTER_USE_BOTH,
        ));

        $hasColor = $output->wantsColor($this->arguments->value('color'));
        if ($this->view === 'report') {
            $this->report($output)->write($files, $batch, $options);
        } elseif ($this->view === 'json') {
            $output->write($this->header($merge));
            self::copy($batch, new Json($options), $versions, $output);
            $output->write(Json::record('end'));
        } elseif ($this->view === 'listing') {
            self::copy($batch, new Listing(['color' => $hasColor] + $options), $versions, $output);
        }
        $time = (int) (getenv('SOURCE_DATE_EPOCH') === false ? time() : getenv('SOURCE_DATE_EPOCH'));
        $output->write(match ($this->view) {
            'summary', 'listing' => $this->summary($merge->modes(), $coverages, $counted, new Table($hasColor)),
            'lcov' => Lcov::render($counted),
            'cobertura' => Cobertura::render($counted, $merge->folders()->common, $time),
            'clover' => Clover::render($counted, $time),
            default => '',
        });
        $this->hasProblems = $batch->exitStatus() === ExitStatus::TROUBLE;
        return new Totals(...$counted);
    }

    private function report(Output $output): RecordingReport
    {
        return new RecordingReport($output, !$this->arguments->has('no-graphs'));
    }

    /** The workers compile with the settings of the run. */
    private static function php(Merge $merge): Php
    {
        $settings = array_intersect_key($merge->compiler()['settings'], array_flip(self::COMPILER_SETTINGS));
        $plain = preg_grep('/^[\w-]*$/D', $settings);
        return Php::current()->with(array_map(static fn (string $value): string => "\"$value\"", $plain));
    }

    private function header(Merge $merge): string
    {
        ['php' => $version, 'settings' => $settings] = $merge->compiler();
        return Json::record('recording', array_filter([
            'php' => $version,
            'folder' => $merge->folders()->common,
            'modes' => $merge->modes(),
            'settings' => $settings,
            'sources' => $this->scope->paths($merge),
        ]));
    }

    /** @param list<MergedFile> $files */
    private static function copy(Batch $batch, object $job, array $files, Output $output): void
    {
        foreach ($batch->run($job, $files) as $result) {
            $output->write($result->output ?? '');
        }
    }

    /**
     * @param list<string> $modes
     * @param list<FileCoverage> $all
     * @param list<FileCoverage> $counted
     */
    private function summary(array $modes, array $all, array $counted, Table $table): string
    {
        $hasBranches = in_array('branches', $modes, true);
        $ranking = new Ranking($table);
        return implode("\n", [
            ...($this->view === 'listing' || !$hasBranches ? $ranking->ofCalls($all) : []),
            ...($hasBranches ? (new Summary($table))->sections($counted) : []),
            ...$ranking->ofWork($all),
        ]);
    }
}
