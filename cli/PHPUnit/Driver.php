<?php

declare(strict_types=1);

namespace Vld\PHPUnit;

use SebastianBergmann\CodeCoverage\Data\RawCodeCoverageData;
use SebastianBergmann\CodeCoverage\Driver\Driver as BaseDriver;
use SebastianBergmann\CodeCoverage\Driver\Granularity;
use SebastianBergmann\CodeCoverage\Filter;

/**
 * The coverage driver for PHPUnit 13: <coverage driver="Vld\PHPUnit\Driver"/>.
 *
 * PHPUnit learns what there is to cover from the first data that it gets for a file. From later data it reads only
 * what ran, but walks through all of it several times. So a file is described whole once, and from then on only its
 * hits are handed over. A branch is one of ours, a choice in the source, so the totals are those of `vld coverage`.
 *
 * @phpstan-type Branch array{op_start: int, op_end: int, line_start: int, line_end: int, hit: int, out: array{},
 *     out_hit: array{}}
 */
final class Driver extends BaseDriver
{
    /** @var array<string, int>|null the files that count, as keys; null for all */
    private ?array $files;

    /** @var array<string, array<string, array{string, list<Branch>}>> by file and id: PHPUnit's name, and the hits */
    private array $bodies = [];

    /**
     * PHPUnit counts the closing brace of an empty function, such as a constructor that only promotes its parameters,
     * and drops that of any other. So a function without branches covers its last line by running, unless we count that
     * line ourselves.
     *
     * @var array<string, array<string, int>> by file and id
     */
    private array $closingLines = [];

    public function __construct(Filter $filter)
    {
        if (!function_exists('Vld\start_recording') || !str_contains((string) ini_get('vld.record'), 'manual')) {
            throw new Unavailable(
                'The vld driver needs the extension with vld.record=manual. Run: vld run --record=manual phpunit',
            );
        }
        $this->files = $filter->isEmpty() ? null : array_flip($filter->files());
    }

    /** An isolated test sends its coverage to the parent, driver and all. Only the data is of use there. */
    public function __serialize(): array
    {
        return [];
    }

    public function name(): string
    {
        return 'vld';
    }

    public function version(): string
    {
        return (string) phpversion('vld');
    }

    public function start(): void
    {
        \Vld\start_recording($this->files);
    }

    public function stop(): RawCodeCoverageData
    {
        $recorded = \Vld\stop_recording();
        $wantsBranches = $this->granularity() !== Granularity::Line;
        [$lines, $functions] = [[], []];
        foreach ($recorded as $file => $results) {
            $lines[$file] = array_filter($results['lines']);
            if (!isset($this->bodies[$file])) {
                [$allLines, $functions[$file]] = $this->describe($file, $wantsBranches);
                $lines[$file] = array_replace($allLines, $lines[$file]);
                ksort($lines[$file]);
            }
            $closingLines = array_intersect_key($this->closingLines[$file], $results['branches']);
            $lines[$file] += array_fill_keys($closingLines, self::LINE_EXECUTED);
            foreach ($wantsBranches ? $results['branches'] : [] as $id => $taken) {
                [$name, $hits] = $this->bodies[$file][$id] ?? ['', []];
                $hits = array_intersect_key($hits, array_filter($taken));
                if ($hits !== []) {
                    $branches = array_replace($functions[$file][$name]['branches'] ?? [], $hits);
                    $functions[$file][$name] = ['branches' => $branches, 'paths' => []];
                }
            }
        }
        return RawCodeCoverageData::fromLineAndBranchCoverage($lines, array_filter($functions));
    }

    protected function canCollectBranchCoverage(): bool
    {
        return true;
    }

    /**
     * @return array{array<int, int>, array<string, array{branches: list<Branch>, paths: array{}}>} its lines and its
     *     functions, as if nothing had run
     */
    private function describe(string $file, bool $wantsBranches): array
    {
        [$lines, $functions, $closingLines, $this->bodies[$file]] = [[], [], [], []];
        foreach (self::bodiesOf($file) as $body) {
            $lines += array_fill_keys($body['lines'] ?? [], self::LINE_NOT_EXECUTED);
            if (empty($body['branches']) && $body['kind'] !== 'main' && $body['kind'] !== 'closure') {
                $closingLines[$body['id']] = $body['line_end'];
            }
            if (!$wantsBranches || empty($body['branches'])) {
                continue;
            }
            $name = $body['kind'] === 'closure'
                ? "{closure:{$body['line_start']}}"
                : str_replace('::', '->', $body['name']);
            $name .= isset($functions[$name]) ? "#{$body['id']}" : '';
            $branches = array_map(static fn (array $branch): array => [
                'op_start' => 0,
                'op_end' => 0,
                'line_start' => $branch['line'],
                'line_end' => $branch['line'],
                'hit' => self::BRANCH_NOT_HIT,
                'out' => [],
                'out_hit' => [],
            ], $body['branches']);
            $functions[$name] = ['branches' => $branches, 'paths' => []];
            $hits = array_map(static fn (array $branch): array => ['hit' => self::BRANCH_HIT] + $branch, $branches);
            $this->bodies[$file][$body['id']] = [$name, $hits];
        }
        $this->closingLines[$file] = array_diff($closingLines, array_keys($lines));
        return [$lines, $functions];
    }

    /** @return list<array<string, mixed>> none for evaluated code, or for a file that a test has deleted or broken */
    private static function bodiesOf(string $file): array
    {
        try {
            $record = \Vld\render_file($file, ['view' => 'counters', 'only' => '', 'exclude' => '']);
        } catch (\CompileError | \RuntimeException) {
            return [];
        }
        return json_decode($record, true)['bodies'] ?? [];
    }
}
