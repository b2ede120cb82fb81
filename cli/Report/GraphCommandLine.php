<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

/** The `vld graph` command that draws a body, ready to paste into a shell. */
final class GraphCommandLine
{
    /**
     * @param string|null $file null for code that has none, which the command then reads from stdin
     * @param array<string, mixed> $body its record
     */
    public static function for(?string $file, array $body): string
    {
        $name = isset($body['name_base64']) ? base64_decode($body['name_base64']) : $body['name'];
        $words = [
            $file === null ? '-' : preg_replace('/^-/', './-', $file),
            // A pattern has no escapes, but "?" matches whatever one cannot hold.
            '--only=' . strtr($name, ",*\0", '???'),
            ...($body['stage'] === 'optimized' ? ['--stage=optimized'] : []),
        ];
        return 'vld graph ' . implode(' ', array_map([self::class, 'quote'], $words)) . ' -o graph.svg';
    }

    /** escapeshellarg() drops bytes by locale, and leaves in controls that a page or a paste would mangle. */
    private static function quote(string $word): string
    {
        if (preg_match('~^[A-Za-z0-9_./:=-]+$~D', $word) === 1) {
            return $word;
        }
        if (preg_match('/^[^\p{C}\p{Zl}\p{Zp}]*$/Du', $word) === 1) {
            return "'" . str_replace("'", "'\\''", $word) . "'";
        }
        return "$'" . addcslashes($word, "\0..\37'\\\177..\377") . "'";
    }
}
