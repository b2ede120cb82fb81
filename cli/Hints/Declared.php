<?php

declare(strict_types=1);

namespace Vld\Cli\Hints;

use Vld\Cli\Json;

/**
 * What all the inputs declare, as far as it makes a backslash change the meaning of a name.
 *
 * @phpstan-import-type Hint from Finder
 * @phpstan-import-type Declaration from Finder
 */
final class Declared
{
    /** @var array<string, true> */
    private array $keys = [];

    /** @param list<Hint|Declaration> $records from Finder::find() */
    public function add(array $records): void
    {
        foreach ($records as $record) {
            if ($record['type'] === 'declared') {
                $this->keys[self::key($record['kind'], Json::field($record, 'name'))] = true;
            }
        }
    }

    /** @param Hint $hint */
    public function silences(array $hint): bool
    {
        if (!isset($hint['symbol'])) {
            return false;
        }
        $inAnyNamespace = "\\{$hint['symbol']}";
        return $this->has($hint['kind'], $inAnyNamespace)
            || $this->has($hint['kind'], Json::field($hint, 'namespace') . $inAnyNamespace)
            || (isset($hint['passed_to']) && $this->has('takes_reference', Json::field($hint, 'passed_to')));
    }

    private function has(string $kind, string $name): bool
    {
        return isset($this->keys[self::key($kind, $name)]);
    }

    /** Letter case matters only in a constant's last name, and there the extension has compared it already. */
    private static function key(string $kind, string $name): string
    {
        return "$kind " . strtolower($name);
    }
}
