<?php

declare(strict_types=1);

namespace Vld\Bench;

/** Text that only real output of each kind holds. */
final class Proof
{
    public const LINT = 'No syntax errors';
    public const ENGINE_DUMP = ' RETURN ';
    public const CLASSIC = 'number of ops:';
    public const LISTING = ', complexity ';
    public const TYPES = "\n  returns ";
    public const JSON = '"opcode":';
    public const HANDLERS = '_SPEC';
    public const DOT = 'subgraph ';
    public const PAGE = '</html>';
    public const PROGRAM = 'Finished';
    public const CALLS = 'calls';
    public const BRANCHES = '"ran":true';
    public const TRACE = 'trace';

    /** For a command that rightly prints nothing when it finds nothing, and says so by its exit status. */
    public const STATUS_ONLY = '';

    public static function isIn(string $proof, string $file): bool
    {
        $stream = fopen($file, 'r');
        $text = '';
        while (!str_contains($text, $proof) && !feof($stream)) {
            $text = substr($text, -strlen($proof)) . fread($stream, 1 << 16);
        }
        return str_contains($text, $proof);
    }
}
