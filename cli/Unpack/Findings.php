<?php

declare(strict_types=1);

namespace Vld\Cli\Unpack;

use Vld\Cli\Json;

/**
 * Puts into words what unpacking has found besides the layers.
 *
 * @phpstan-type Finding array{layer: int, line: int, kind: string, hides: bool, subject: string, reason?: string}
 */
final class Findings
{
    /** @param list<Finding> $findings */
    public function __construct(private array $findings)
    {
        // What stays hidden comes last, where a terminal leaves it in sight.
        usort($this->findings, static fn (array $one, array $other): int
            => [$one['hides'], $one['layer'], $one['line']] <=> [$other['hides'], $other['layer'], $other['line']]);
    }

    public static function place(string $file, int $layer, int $line): string
    {
        return $layer === 0 ? "$file:$line" : "layer $layer:$line";
    }

    public function hideSomething(): bool
    {
        return in_array(true, array_column($this->findings, 'hides'), true);
    }

    /** False if the layer does not compile, or may be too large to. */
    public function hasOps(int $layer): bool
    {
        foreach ($this->findings as $finding) {
            if ($finding['layer'] === $layer && in_array($finding['kind'], ['bad_layer', 'too_many_ops'], true)) {
                return false;
            }
        }
        return true;
    }

    /** @return list<string> */
    public function messages(string $file): array
    {
        return array_values(array_unique(array_map(
            static fn (array $finding): string => self::place($file, $finding['layer'], $finding['line'])
                . ($finding['hides'] ? ': ' : ': note: ') . self::message($finding),
            $this->findings,
        )));
    }

    public function records(string $file): string
    {
        return implode(array_unique(array_map(
            static fn (array $finding): string
                => Json::line('finding', $file, $finding + ['message' => self::message($finding)]),
            $this->findings,
        )));
    }

    /** @param Finding $finding */
    private static function message(array $finding): string
    {
        $subject = $finding['subject'];
        $message = match ($finding['kind']) {
            'built_call' => "calls $subject by a computed name",
            'plain_include' => "includes $subject, which is not read",
            'never_run' => "$subject here can never run",
            'unknown_eval' => 'eval gets an unknown value',
            'dynamic_call' => 'a call has an unknown target',
            'computed_include' => $subject === ''
                ? 'an include gets an unknown path'
                : "an include runs code that is not shown, from $subject",
            'runs_string' => "$subject() could run a string as code, in an older PHP",
            'assumption' => 'this holds only if other code has left no reference, object or function in the way',
            'not_reached' => "$subject here was not reached, but could run elsewhere",
            'bad_layer' => ($finding['layer'] === 0 ? 'with short open tags, ' : '') . "it does not compile: $subject",
            'limit', 'too_many_ops' => "stopped at a limit: $subject",
        };
        return isset($finding['reason']) ? "$message: {$finding['reason']}" : $message;
    }
}
