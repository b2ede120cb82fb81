<?php

declare(strict_types=1);

namespace Vld\Bench;

/** The real program: PHP-Parser parses tcpdf.php and prints it again. */
final class Reprint
{
    public const SUBJECT = 'PHP-Parser on tcpdf.php';

    private const NEEDS = ['extension=tokenizer', 'extension=ctype', 'memory_limit=1G'];

    /** @param list<string> $settings */
    public static function plain(
        array $settings = [],
        string $proof = Proof::PROGRAM,
        string $file = Inputs::TCPDF,
    ): Command {
        return Command::php([...self::NEEDS, ...$settings], [Command::program('reprint'), $file], $proof);
    }

    /** @param list<string> $settings */
    public static function withExtension(array $settings, string $proof, string $file = Inputs::TCPDF): Command
    {
        return self::plain(['extension=' . getenv('VLD_EXTENSION'), ...$settings], $proof, $file);
    }
}
