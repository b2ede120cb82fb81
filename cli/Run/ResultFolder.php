<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Failure;
use Vld\Cli\Report\Dump;

/** A private folder in which each process of a program leaves its JSON and its graphs, until the report is made. */
final class ResultFolder
{
    private string $path;

    public function __construct(private bool $withGraphs)
    {
        $this->path = sys_get_temp_dir() . '/vld-run-' . bin2hex(random_bytes(8));
        if (!@mkdir($this->path, 0700)) {
            throw new Failure('cannot make a folder in ' . sys_get_temp_dir(), 'Set TMPDIR to a writable folder.');
        }
    }

    public function __destruct()
    {
        foreach ($this->files('/^[^.]/') as $file) {
            @unlink("$this->path/$file");
        }
        @rmdir($this->path);
    }

    /** @return array<string, bool|string> for Program::run() */
    public function settings(): array
    {
        return [
            'view' => 'json',
            'output' => str_replace('%', '%%', $this->path) . '/%p.jsonl',
            'save_paths' => $this->withGraphs,
            'save_dir' => $this->path,
        ];
    }

    /** @return \Generator<string> for Page::add() */
    public function pack(): \Generator
    {
        foreach ($this->files('/^\d+\.jsonl$/') as $file) {
            // Only the child of a fork has its id in the name of its graph file.
            $graphs = $this->files('/^paths\.' . (int) $file . '\./')[0] ?? 'paths.dot';
            yield from Dump::pack($this->open($file), $this->withGraphs ? $this->open($graphs) : null);
        }
    }

    /** @return list<string> */
    private function files(string $pattern): array
    {
        $files = preg_grep($pattern, @scandir($this->path) ?: []);
        sort($files, SORT_NATURAL);
        return $files;
    }

    /** @return resource */
    private function open(string $file)
    {
        return @fopen("$this->path/$file", 'rb')
            ?: throw new Failure("cannot read the recording's $file: " . Failure::systemReason());
    }
}
