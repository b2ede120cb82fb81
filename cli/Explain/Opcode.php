<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

/** What one opcode means. In all texts but the example, backticks mark code. */
final class Opcode
{
    private const OLDEST_PHP = '8.0';

    /**
     * @param string $name without ZEND_
     * @param int $number the engine's, which is the same in each PHP that has the opcode
     * @param string $summary one line, without a full stop
     * @param string $text the sentences that follow the summary
     * @param array<'op1'|'op2'|'extra'|'data'|'result', string> $operands what each that the op uses means: "extra"
     *     is its extended_value and flags, and "data" is op1 of the OP_DATA after it
     * @param string|null $example a line of PHP that compiles to the opcode
     * @param bool $needsOpcache whether the example does so only in the optimized stage
     * @param string|null $whyNoExample a sentence, if no source gives the opcode
     * @param string $since the first PHP that has it
     * @param string|null $until the last one, if it has been removed
     */
    public function __construct(
        public string $name,
        public int $number,
        public string $summary,
        public string $text,
        public array $operands = [],
        public ?string $example = null,
        public bool $needsOpcache = false,
        public ?string $whyNoExample = null,
        public string $since = self::OLDEST_PHP,
        public ?string $until = null,
    ) {
    }

    public function versions(): string
    {
        return $this->until === null ? "$this->since and later" : "$this->since to $this->until";
    }

    public function isInEveryVersion(): bool
    {
        return $this->since === self::OLDEST_PHP && $this->until === null;
    }

    /** @param string $version such as "8.4" */
    public function isIn(string $version): bool
    {
        return version_compare($version, $this->since, '>=')
            && version_compare($version, $this->until ?? $version, '<=');
    }
}
