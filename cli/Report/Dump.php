<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;

/** Packs what the extension wrote during a run, holding one source file's share of it at a time. */
final class Dump
{
    /**
     * @param resource $json the JSON view
     * @param resource|null $dot the graph file of the same run, or null for no graphs
     * @return \Generator<string> for Page::add()
     */
    public static function pack($json, $dot): \Generator
    {
        $folder = getcwd() . '/';
        foreach (self::byFile($json) as $bodies) {
            $path = Json::field($bodies[0], 'file');
            $name = str_starts_with($path, $folder) ? substr($path, strlen($folder)) : $path;
            $source = isset($bodies[0]['source'])
                ? Source::code(Json::field($bodies[0], 'source'))
                : Source::file($name);
            try {
                $text = $source->text();
            } catch (InputError) {
                // The program may have deleted a file that it ran. The ops are still worth showing.
                $text = '';
            }
            $graphs = $dot === null ? null : self::clusters($dot, count($bodies));
            yield Packer::pack($name, $text, $bodies, $graphs, GraphCommandLine::input($source));
        }
    }

    /**
     * @param resource $json
     * @return \Generator<non-empty-list<array<string, mixed>>> the bodies of each compiled file or string
     */
    private static function byFile($json): \Generator
    {
        $bodies = [];
        while (($line = fgets($json)) !== false) {
            $record = json_decode($line, true, 1 << 30) ?? throw new Failure('the recording is cut short or damaged');
            if (!isset($record['ops'])) {
                continue;
            }
            if ($bodies !== [] && ($record['file'] !== $bodies[0]['file'] || $record['kind'] === 'main')) {
                yield $bodies;
                $bodies = [];
            }
            $bodies[] = $record;
        }
        if ($bodies !== []) {
            yield $bodies;
        }
    }

    /** @param resource $dot */
    private static function clusters($dot, int $count): string
    {
        $text = '';
        while ($count > 0) {
            $text .= $line = fgets($dot) ?: throw new Failure("the recording's graph file is cut short");
            $count -= (int) ($line === "}\n");
        }
        return $text;
    }
}
