<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

/** What is compared as a whole: one body, or the declaration of one class. */
final class Unit
{
    /** Closures and anonymous classes are named after their place, which must not count. */
    private const PLACE_IN_NAME = '/(?<=\{closure):.*(?=\})/s';

    public string $name;

    /** Equal for units that could be two versions of each other. */
    public string $key;

    /** Equal for units whose code is the same even in its numbering, which is quick to see. */
    public string $fingerprint;

    private ?Lines $lines = null;

    /** @param array<string, mixed> $record a body or a class */
    public function __construct(private array $record)
    {
        $this->name = self::withoutPlace($record['name']);
        if (isset($record['declared_in'])) {
            $this->name .= ' in ' . self::withoutPlace($record['declared_in']);
        }
        $this->key = "{$record['type']} $this->name " . ($record['name_base64'] ?? '');
        $this->fingerprint = serialize([
            Lines::heading($record),
            array_column($record['ops'] ?? [], 'text'),
            array_column($record['blocks'] ?? [], 'first_op'),
            $record['tries'] ?? [],
        ]);
    }

    /** @return list<string> what another PHP needs of it */
    public function __sleep(): array
    {
        $this->lines();
        return ['name', 'key', 'fingerprint', 'lines'];
    }

    public static function withoutPlace(string $name): string
    {
        return preg_replace(self::PLACE_IN_NAME, '', $name);
    }

    public function lines(): Lines
    {
        return $this->lines ??= Lines::of($this->record);
    }
}
