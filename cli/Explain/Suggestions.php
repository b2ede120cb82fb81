<?php

declare(strict_types=1);

namespace Vld\Cli\Explain;

/** The opcodes that someone may have meant by a word that names none. */
final class Suggestions
{
    private const MOST_NAMES = 10;
    private const LETTERS_PER_TYPO = 4;
    private const OPERATOR_SIGN = '[-+*.?<=>&|!]';

    /** @return list<string> a line for each kind of suggestion that there is */
    public static function lines(string $word): array
    {
        // A number that no opcode has is no misspelling, and no construct either.
        if (trim($word) === '' || is_numeric($word)) {
            return [];
        }
        $opcodes = Opcodes::all();
        $name = Opcodes::spelling($word);
        $holding = self::holding($name, array_keys($opcodes));
        $mentioning = self::mentioning($word, $opcodes);

        // A word that the texts use, such as "else", is spelled as it was meant.
        $near = $holding ?: ($mentioning === [] ? self::misspelled($name, array_keys($opcodes)) : []);
        return [
            ...self::line('The nearest', $near),
            ...self::line('These mention it', array_diff($mentioning, $near)),
        ];
    }

    /**
     * @param list<string> $names
     * @return list<string> those in which a word starts with this part, the shortest first
     */
    private static function holding(string $part, array $names): array
    {
        $found = array_filter($names, static fn (string $name): bool => str_contains("_$name", "_$part"));
        usort($found, static fn (string $one, string $other): int => strlen($one) <=> strlen($other));
        return $found;
    }

    /**
     * @param list<string> $names
     * @return list<string> the nearest first
     */
    private static function misspelled(string $wrong, array $names): array
    {
        $limit = min(2, intdiv(strlen($wrong), self::LETTERS_PER_TYPO));
        $distances = [];
        foreach ($names as $name) {
            // Two letters that have changed places are one typo.
            $distances[$name] = levenshtein($wrong, $name) - (int) (count_chars($wrong, 1) === count_chars($name, 1));
        }
        asort($distances);
        return array_keys(array_filter($distances, static fn (int $distance): bool => $distance <= $limit));
    }

    /**
     * @param array<string, Opcode> $opcodes
     * @return list<string> first those that have the word in their example, then in their summary or text
     */
    private static function mentioning(string $word, array $opcodes): array
    {
        // It must stand whole: "+" is not in "++", nor "list" in "$list".
        $start = preg_match('/^\w/', $word) === 1 ? '(?<![\w$])' : '(?<!' . self::OPERATOR_SIGN . ')';
        $end = preg_match('/\w$/', $word) === 1 ? '\b' : '(?!' . self::OPERATOR_SIGN . ')';
        $pattern = "/$start" . preg_quote($word, '/') . "$end/i";
        $having = static fn (string $field): array
            => preg_grep($pattern, array_filter(array_column($opcodes, $field, 'name'))) ?: [];

        // The shorter an example is, the surer it is about that word.
        $examples = $having('example');
        uasort($examples, static fn (string $one, string $other): int => strlen($one) <=> strlen($other));

        // In the long texts only code counts, since keywords such as "if" are English words too.
        $code = preg_grep($pattern, preg_replace('/[^`]*(`[^`]*`)?/', '$1', $having('text'))) ?: [];
        return array_keys($examples + $having('summary') + $code);
    }

    /**
     * @param array<string> $names
     * @return list<string>
     */
    private static function line(string $title, array $names): array
    {
        $rest = count($names) - self::MOST_NAMES;
        $shown = implode(', ', array_slice($names, 0, self::MOST_NAMES));
        return $names === [] ? [] : ["$title: $shown" . ($rest > 0 ? " and $rest more" : '')];
    }
}
