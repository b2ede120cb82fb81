<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Console;
use Vld\Cli\Coverage\MergedFile;
use Vld\Cli\Json;

/**
 * Turns one file's records into what the page stores: a line of the index, and a chunk that is unpacked only when
 * the file is shown. assets/data.js describes both.
 *
 * @phpstan-import-type BodyRecord from \Vld\Cli\Records
 * @phpstan-import-type CallerRecord from \Vld\Cli\Records
 * @phpstan-import-type PackedOps from StoredOps
 * @phpstan-type PageBody BodyRecord&array{packed_ops: PackedOps}
 */
final class Packer
{
    /** What the extension is asked for, beside the user's options. */
    public const OPTIONS = ['packed_ops' => true];

    /** zlib's default takes twice as long, to save a twelfth. */
    public const COMPRESSION_LEVEL = 4;

    /** A body whose source is gone has figures and no code. */
    private const NO_CODE = ['ops' => [], 'blocks' => [], 'tries' => [], 'dead_runs' => []];

    /** @var list<PageBody> */
    private array $bodies;

    /** @var array<string, mixed> the IndexedFile of data.js */
    private array $indexed;

    /** @var array{bodies: list<array<string, mixed>>, lines?: object} the Chunk of data.js */
    private array $chunk;

    /** @var array<string, int> the texts of its ops and blocks, most of which occur many times, each with a number */
    private array $dictionary = [];

    /**
     * @param string $name the file as the page calls it
     * @param list<array<string, mixed>> $records
     */
    public function __construct(string $name, array $records)
    {
        $this->bodies = self::bodiesAmong($records);
        $summaries = array_map([self::class, 'summary'], $this->bodies);
        $this->indexed = ['path' => Console::escape($name), 'bodies' => $summaries];
        $this->chunk = ['bodies' => array_map([$this, 'details'], $this->bodies)];
    }

    public function hasBodies(): bool
    {
        return $this->bodies !== [];
    }

    /**
     * @param bool $layOut false to give only the command that draws each graph
     * @param list<string> $input from GraphCommandLine::input()
     */
    public function addGraphs(bool $layOut, array $input): void
    {
        $branching = array_filter($this->bodies, static fn (array $body): bool => count($body['blocks']) > 1);
        $graphs = $layOut
            ? Graphs::layOut($branching)
            : array_fill_keys(array_keys($branching), 'This report was made with --no-graphs.');
        foreach ($graphs as $place => $graph) {
            $body = $this->bodies[$place];
            $this->chunk['bodies'][$place] += is_array($graph) ? ['layout' => Deltas::layout($graph)] : [
                'no_graph' => $graph,
                'command' => GraphCommandLine::for($input, Json::field($body, 'name'), $body['stage']),
            ];
        }
    }

    /**
     * @param list<array<string, mixed>> $records of the optimized stage
     * @param array<string, array<int, int>> $kept by body id: the new number of each op that the optimizer left alone
     */
    public function addOptimized(array $records, array $kept): void
    {
        $optimized = array_column(self::bodiesAmong($records), null, 'id');
        foreach ($this->bodies as $place => ['id' => $id]) {
            if (isset($optimized[$id])) {
                $this->indexed['bodies'][$place]['optimized'] = strlen($optimized[$id]['packed_ops']['states']);
                $this->chunk['bodies'][$place]['optimized'] = $this->code($optimized[$id]) + [
                    'kept' => Deltas::pairs($kept[$id] ?? []),
                    'no_types' => $optimized[$id]['no_types']['reason'] ?? null,
                ];
            }
        }
    }

    /** The figures are those that every other view of the recording has. */
    public function addRecording(MergedFile $file): void
    {
        $coverage = $file->coverage();
        $this->indexed += array_filter(['note' => $file->sourceNote(), 'isEvaluated' => $file->isEvaluated()]);
        $this->chunk['lines'] = (object) $coverage->lines;
        $hasBranches = array_column($this->bodies, 'coverage') !== [];
        if ($hasBranches) {
            $this->indexed['coverage'] = ['lines' => $coverage->lineShare(), 'branches' => $coverage->branchShare()];
        }
        $ids = array_column(array_column($file->sortedBodies(), 'origin'), 'id');
        $figures = array_combine($ids, $coverage->bodies);
        foreach ($this->bodies as $place => ['id' => $id, 'kind' => $kind]) {
            if (isset($figures[$id]) && ($hasBranches ? $figures[$id]->functionShare()->total > 0 : $kind !== 'main')) {
                $this->indexed['bodies'][$place]['ran'] = $figures[$id]->count > 0;
            }
        }
    }

    public function pack(string $source): PackedFile
    {
        $chunk = self::json($this->chunk + ['dictionary' => array_keys($this->dictionary)]);
        return new PackedFile(
            self::json($this->indexed),
            gzcompress("$chunk\n$source", self::COMPRESSION_LEVEL),
            array_column($this->bodies, 'id'),
        );
    }

    /** @param array<mixed> $value */
    public static function json(array $value): string
    {
        return json_encode($value, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR);
    }

    /**
     * @param list<array<string, mixed>> $records
     * @return list<PageBody>
     */
    private static function bodiesAmong(array $records): array
    {
        $bodies = [];
        foreach ($records as $record) {
            if ($record['type'] === 'body') {
                $record += self::NO_CODE;
                $record['packed_ops'] ??= StoredOps::pack($record['ops']);
                $bodies[] = $record;
            }
        }
        return $bodies;
    }

    /**
     * @param PageBody $body
     * @return array<string, mixed> the Summary of data.js
     */
    private static function summary(array $body): array
    {
        $summary = [
            'name' => Console::escape(Json::field($body, 'name')),
            'line' => $body['line_start'],
            'end' => $body['line_end'],
            'ops' => strlen($body['packed_ops']['states']),
            'complexity' => $body['complexity'],
            'dead' => substr_count($body['packed_ops']['states'], StoredOps::DEAD),
        ];
        if ($body['kind'] === 'main') {
            $summary['isMain'] = true;
        }
        if (isset($body['calls'])) {
            $summary['key'] = self::key($body);
        }
        return $summary + array_intersect_key($body, ['calls' => true, 'coverage' => true, 'ops_run' => true]);
    }

    /**
     * @param PageBody $body
     * @return array<string, mixed> the PackedBody of data.js
     */
    private function details(array $body): array
    {
        $unchanged = ['signature' => true, 'stage' => true, 'paths' => true, 'cover' => true, 'lines' => true];
        $details = array_intersect_key($body, $unchanged) + $this->code($body);
        if (isset($body['callers'])) {
            $details['callers'] = array_map([self::class, 'caller'], $body['callers']);
        }
        return $details;
    }

    /**
     * @param PageBody $body
     * @return array<string, mixed> the PackedCode of data.js
     */
    private function code(array $body): array
    {
        $deadRuns = [];
        foreach ($body['dead_runs'] as $run) {
            $deadRuns[] = ['first_op' => $run['first_op'], 'last_op' => $run['last_op']]
                + ($run['filler'] ? [] : ['reason' => $run['reason']]);
        }
        $ops = array_diff_key($body['packed_ops'], ['stubs' => true]);
        return [
            'ops' => ['text' => $this->numbersOf(explode("\n", $ops['text']))] + $ops,
            'blocks' => $this->numbersOf(array_map('json_encode', Deltas::blocks($body['blocks']))),
            'dead_runs' => $deadRuns,
        ];
    }

    /**
     * zlib would find the repeats too, but its time grows with the bytes that it is given.
     *
     * @param list<string> $texts
     * @return list<int> the number of each in the dictionary, or 0 for one that has just been added to it
     */
    private function numbersOf(array $texts): array
    {
        $numbers = [];
        foreach ($texts as $text) {
            $numbers[] = $number = $this->dictionary[$text] ?? 0;
            if ($number === 0) {
                $this->dictionary[$text] = count($this->dictionary) + 1;
            }
        }
        return $numbers;
    }

    /**
     * @param CallerRecord $caller
     * @return array<string, int|string> with no folder, which the page's readers need not learn
     */
    private static function caller(array $caller): array
    {
        return ['calls' => $caller['calls']] + (!isset($caller['name']) ? [] : [
            'key' => self::key($caller),
            'name' => Console::escape(Json::field($caller, 'name')),
            'file' => Console::escape(basename(Json::field($caller, 'file'))),
            'line' => $caller['line'],
        ]);
    }

    /**
     * @param BodyRecord|CallerRecord $record
     * @return string the same for a body and for each caller that is that body
     */
    private static function key(array $record): string
    {
        return substr(md5(Json::field($record, 'file') . "\0" . ($record['id'] ?? '')), 0, 16);
    }
}
