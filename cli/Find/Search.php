<?php

declare(strict_types=1);

namespace Vld\Cli\Find;

use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\UsageError;

/**
 * What one compile of a file is searched for. Calls and strings need the compiler to leave built-in functions alone,
 * and opcodes need it not to, so each has its own.
 *
 * @phpstan-type Hit array{line: int, name: string, match: string, opcode: string, text: string, target?: string,
 *     built?: bool, dead: bool}
 */
final class Search
{
    private function __construct(
        private ?string $calls = null,
        private ?string $opcodes = null,
        private ?string $strings = null,
        private bool $dynamic = false,
    ) {
    }

    /**
     * @return non-empty-list<self>
     * @throws UsageError
     */
    public static function fromArguments(Arguments $arguments): array
    {
        $calls = self::patterns($arguments, 'call', static fn (string $name): string => ltrim($name, '\\'));
        $strings = self::patterns($arguments, 'string', static fn (string $text): string => "*$text*");
        $opcodes = self::patterns(
            $arguments,
            'opcode',
            static fn (string $name): string => stripos($name, 'ZEND_') === 0 ? substr($name, strlen('ZEND_')) : $name,
        );
        $dynamic = $arguments->has('dynamic');

        return array_values(array_filter([
            $calls !== null || $dynamic ? new self(calls: $calls, dynamic: $dynamic) : null,
            $strings !== null ? new self(strings: $strings) : null,
            $opcodes !== null ? new self(opcodes: $opcodes) : null,
        ])) ?: throw new UsageError('say what to find, with --call, --dynamic, --opcode or --string');
    }

    /**
     * @param array<string, bool|int|string> $options as for Vld\inspect_code()
     * @return list<Hit>|null null if the filters leave nothing
     * @throws \CompileError
     */
    public function in(string $code, array $options, bool $shortTags): ?array
    {
        return \Vld\Internal\find(
            $code,
            $options,
            $shortTags,
            $this->calls,
            $this->opcodes,
            $this->strings,
            $this->dynamic,
        );
    }

    /** @param callable(string): string $adapt */
    private static function patterns(Arguments $arguments, string $option, callable $adapt): ?string
    {
        if (!$arguments->has($option)) {
            return null;
        }
        $patterns = array_filter(array_map('trim', explode(',', implode(',', $arguments->values($option)))), 'strlen');
        return implode(',', array_map($adapt, $patterns ?: throw new UsageError("--$option needs a pattern")));
    }
}
