<?php

declare(strict_types=1);

namespace Vld\Cli\Find;

use Vld\Cli\Console;
use Vld\Cli\Input\InputError;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;

/**
 * The job that lists the matches in one input.
 *
 * @phpstan-import-type Hit from Search
 */
final class FindJob
{
    /** These only choose the settings with which to compile. */
    private const SHORT_TAG = '/<\?(?!=|php[ \t\r\n])/i';
    private const LONG_TAG = '/<\?(=|php[ \t\r\n]|xml\s)/i';

    /**
     * @param list<Search> $searches
     * @param array<string, bool|int|string> $options as for Vld\inspect_code()
     */
    public function __construct(private array $searches, private array $options, private bool $asJson)
    {
    }

    public function __invoke(Source $source): ?string
    {
        $code = $source->text();
        $hits = [];
        $shown = [];
        foreach ($this->searches as $search) {
            $found = $this->withAnyTags($search, $source, $code);
            if ($found === null) {
                return null;
            }
            // An op that an earlier search has found is shown once.
            $keys = array_map(static fn (array $hit): string => "{$hit['line']} {$hit['text']}", $found);
            array_push($hits, ...array_values(array_intersect_key($found, array_diff($keys, $shown))));
            $shown = [...$shown, ...$keys];
        }
        usort($hits, static fn (array $one, array $other): int => $one['line'] <=> $other['line']);

        return implode(array_map(
            fn (array $hit): string
                => $this->asJson ? Json::line('match', $source->name, $hit) : self::text($source, $hit),
            $hits,
        ));
    }

    /**
     * Short open tags hide some code when they are on, and other code when they are off.
     *
     * @return list<Hit>|null
     * @throws InputError
     */
    private function withAnyTags(Search $search, Source $source, string $code): ?array
    {
        $options = $this->options + ['filename' => $source->path ?? $source->name, 'as_file' => $source->isFile];
        $hits = $error = null;
        $hasCompiled = false;
        foreach (preg_match(self::SHORT_TAG, $code) === 1 ? [true, false] : [true] as $shortTags) {
            // Without other tags, all that is left when short ones are off is text.
            if ($error !== null && preg_match(self::LONG_TAG, $code) !== 1) {
                break;
            }
            try {
                $found = $search->in($code, $options, $shortTags);
                $hits = $found === null ? $hits : self::merge($hits ?? [], $found);
                $hasCompiled = true;
            } catch (\CompileError $problem) {
                $error = new InputError($source->name, $problem->getMessage(), $problem->getLine());
            }
        }
        return $hasCompiled ? ($hits === null ? null : array_values($hits)) : throw $error;
    }

    /**
     * @param array<string, Hit> $hits by a key that is the same in another compile of the file
     * @param list<Hit> $more
     * @return array<string, Hit>
     */
    private static function merge(array $hits, array $more): array
    {
        $counts = [];
        foreach ($more as $hit) {
            $key = "{$hit['line']} {$hit['name']} {$hit['opcode']} " . ($hit['target'] ?? '');
            $counts[$key] = ($counts[$key] ?? 0) + 1;
            $key .= " $counts[$key]";
            if ($hits[$key]['dead'] ?? true) {
                $hits[$key] = $hit;
            }
        }
        return $hits;
    }

    /** @param Hit $hit */
    private static function text(Source $source, array $hit): string
    {
        $remarks = array_filter([
            ($hit['built'] ?? false) ? "calls {$hit['target']}" : null,
            $hit['match'] === 'dynamic' ? 'dynamic' : null,
            $hit['dead'] ? 'dead' : null,
        ]);
        $line = "$source->name:{$hit['line']}: {$hit['name']}: {$hit['text']}";
        return Console::escape($remarks === [] ? $line : "$line  ; " . implode(', ', $remarks)) . "\n";
    }
}
