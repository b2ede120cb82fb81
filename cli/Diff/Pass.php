<?php

declare(strict_types=1);

namespace Vld\Cli\Diff;

/** One step of OPcache's optimizer: a pass, or several that work as one. */
final class Pass
{
    /** @param list<int> $numbers as opcache.optimization_level counts its bits, from 1 */
    private function __construct(
        public string $label,
        public string $name,
        public string $purpose,
        public array $numbers,
    ) {
    }

    /** @return non-empty-list<self> in the order in which zend_optimize_script() runs them */
    public static function all(): array
    {
        return [
            new self('pass 1', 'simple local optimizations', 'Works out the constants, expressions and built-in calls'
                . ' whose values are known.', [1, 15]),
            new self('pass 3', 'jump optimization', 'Shortens chains of jumps, and drops jumps to the next op.', [3]),
            new self('pass 4', 'function calls', 'Binds calls to the functions that are known, and inlines those that'
                . ' only return a literal.', [4, 16]),
            new self('pass 5', 'control flow', 'Drops unreachable blocks, joins the others, and simplifies the ops'
                . ' within each.', [5, 10]),
            new self('pass 7', 'data flow', 'Infers types (passes 6 and 7), propagates constants (8) and drops ops'
                . ' whose results are unused (14).', [6, 7, 8, 14]),
            new self('pass 9', 'temporaries', 'Lets temporaries share slots.', [9]),
            new self('pass 11', 'literals', 'Merges equal literals and cache slots.', [11]),
            new self('pass 13', 'unused variables', 'Takes the variables that no op uses out of the frame.', [13]),
            new self('pass 12', 'stack size', 'Sizes each call to the frame that its function now has.', [12]),
        ];
    }

    /**
     * The engine cannot run one pass alone, but it can leave passes out.
     *
     * @param list<self> $passes
     * @return int the value for the option `passes` that runs all but these
     */
    public static function maskWithout(array $passes): int
    {
        $mask = 0x7FFFFFFF;
        foreach (array_merge(...array_column($passes, 'numbers')) as $number) {
            $mask &= ~(1 << ($number - 1));
        }
        return $mask;
    }
}
