<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage;

/** In a record, a text X that is not UTF-8 has its exact bytes in X_base64. While we merge, X holds them itself. */
final class Texts
{
    private const SUFFIX = '_base64';

    private const JSON_FLAGS = JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION
        | JSON_THROW_ON_ERROR;

    /**
     * @param array<mixed> $record
     * @return array<mixed>
     */
    public static function toBytes(array $record): array
    {
        foreach ($record as $field => $value) {
            if (is_array($value)) {
                $record[$field] = self::toBytes($value);
            } elseif (is_string($value) && str_ends_with((string) $field, self::SUFFIX)) {
                $record[substr($field, 0, -strlen(self::SUFFIX))] = base64_decode($value);
                unset($record[$field]);
            }
        }
        return $record;
    }

    /**
     * @param array<mixed> $record
     * @return array<mixed>
     */
    public static function toUtf8(array $record): array
    {
        if (json_encode($record) !== false) {
            return $record;
        }
        foreach ($record as $field => $value) {
            if (is_array($value)) {
                $record[$field] = self::toUtf8($value);
            } elseif (is_string($value) && is_string($field) && preg_match('//u', $value) !== 1) {
                $record[$field] = json_decode(json_encode($value, self::JSON_FLAGS));
                $record[$field . self::SUFFIX] = base64_encode($value);
            }
        }
        return $record;
    }

    /** @param array<string, mixed> $record whose texts are UTF-8 */
    public static function line(array $record): string
    {
        // Like the extension, json_encode() must escape DEL, which it takes for plain ASCII.
        return str_replace("\x7f", '\u007f', json_encode($record, self::JSON_FLAGS, 1 << 30)) . "\n";
    }
}
