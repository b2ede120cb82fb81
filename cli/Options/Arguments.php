<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

/** A parsed command line. PHP's getopt() cannot start after a subcommand, and ignores unknown options. */
final class Arguments
{
    /** @var list<string> */
    public array $operands = [];

    /** @var array<string, list<string>> */
    private array $values = [];

    /** @param list<string> $words */
    public static function parse(array $words, Manual $manual): self
    {
        $options = [];
        foreach ($manual->options as $option) {
            $options["--$option->name"] = $option;
            if ($option->short !== null) {
                $options["-$option->short"] = $option;
            }
        }

        $arguments = new self();
        $words = array_reverse($words);
        while (($word = array_pop($words)) !== null && $word !== '--') {
            if ($word === '-' || !str_starts_with($word, '-')) {
                $arguments->operands[] = $word;
                if ($manual->optionsFirst) {
                    break;
                }
                continue;
            }

            [$spelling, $value] = self::split($word);
            $option = $options[$spelling] ?? throw new UsageError("unknown option $spelling");
            if ($option->value !== null) {
                $value ??= array_pop($words) ?? throw new UsageError("$spelling needs a value: $option->value");
                $option->check($spelling, $value);
            } elseif ($value !== null) {
                throw new UsageError("$spelling takes no value");
            }
            $arguments->values[$option->name][] = $value ?? '';
        }
        array_push($arguments->operands, ...array_reverse($words));
        return $arguments;
    }

    public function has(string $name): bool
    {
        return isset($this->values[$name]);
    }

    /** The last value given. */
    public function value(string $name): ?string
    {
        return array_slice($this->values($name), -1)[0] ?? null;
    }

    public function number(string $name): ?int
    {
        return $this->has($name) ? (int) $this->value($name) : null;
    }

    /** @return list<string> */
    public function values(string $name): array
    {
        return $this->values[$name] ?? [];
    }

    /** @return array{string, string|null} the option and its value in "--name=value" or "-nvalue" */
    private static function split(string $word): array
    {
        if (str_starts_with($word, '--')) {
            return explode('=', $word, 2) + [1 => null];
        }
        return [substr($word, 0, 2), strlen($word) > 2 ? substr($word, 2) : null];
    }
}
