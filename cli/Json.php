<?php

declare(strict_types=1);

namespace Vld\Cli;

use Vld\Cli\Input\InputError;

/** Reads the texts of the extension's records, and writes the command's own records in their style. */
final class Json
{
    /**
     * @param array<string, mixed> $record
     * @return mixed the field, with its exact bytes if they are not UTF-8
     */
    public static function field(array $record, string $name): mixed
    {
        return isset($record["{$name}_base64"]) ? base64_decode($record["{$name}_base64"]) : $record[$name];
    }

    /** @param array<string, int|string> $fields */
    public static function line(string $type, string $file, array $fields): string
    {
        $record = ['schema' => 1, 'type' => $type, 'php' => PHP_VERSION];
        foreach (['file' => $file] + $fields as $name => $value) {
            $record[$name] = $value;
            if (is_string($value) && preg_match('//u', $value) !== 1) {
                $record["{$name}_base64"] = base64_encode($value);
            }
        }
        return json_encode($record, JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
    }

    public static function error(InputError $error): string
    {
        $fields = ['line' => $error->sourceLine ?? 0, 'message' => $error->getMessage()];
        return self::line('error', $error->name, $fields);
    }
}
