<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

/** One command-line option. */
final class Option
{
    /**
     * @param string|null $value what --help calls its value; null, with no choices, for a flag
     * @param list<string> $choices the only values allowed
     * @param array{int, int}|null $range the least and the greatest value of a number
     * @param (\Closure(string): void)|null $validate throws a UsageError for a wrong value
     */
    public function __construct(
        public string $name,
        public string $help,
        public ?string $value = null,
        public ?string $short = null,
        private array $choices = [],
        private ?array $range = null,
        private ?\Closure $validate = null,
    ) {
        if ($choices !== []) {
            $this->value ??= implode('|', $choices);
        }
    }

    /** @param string $spelling the option as the user wrote it */
    public function check(string $spelling, string $value): void
    {
        if ($this->choices !== [] && !in_array($value, $this->choices, true)) {
            throw new UsageError("$spelling must be one of " . implode(', ', $this->choices) . ", not '$value'");
        }
        if ($this->range !== null) {
            [$least, $greatest] = $this->range;
            if (preg_match('/^\d+$/D', $value) !== 1 || (int) $value < $least || (int) $value > $greatest) {
                throw new UsageError("$spelling must be a number from $least to $greatest, not '$value'");
            }
        }
        if ($this->validate !== null) {
            ($this->validate)($value);
        }
    }
}
