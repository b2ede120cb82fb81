<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Messages and progress, on stderr. */
final class Console
{
    private bool $showsProgress = false;

    /** Writes control characters, marks that reorder text and bytes that are not UTF-8 as \xNN. */
    public static function escape(string $text): string
    {
        $unsafe = preg_match('//u', $text) === 1
            ? '/[\x00-\x1f\x7f-\x{9f}\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]/u'
            : '/[^ -~]/';
        return preg_replace_callback(
            $unsafe,
            static fn (array $match): string => '\x' . implode('\x', str_split(strtoupper(bin2hex($match[0])), 2)),
            $text,
        );
    }

    public function error(string $message, string ...$advice): void
    {
        $this->clearProgress();
        $this->write('vld: ' . implode("\n", array_map([self::class, 'escape'], [$message, ...$advice])) . "\n");
    }

    public function isTerminal(): bool
    {
        return stream_isatty(STDERR) && getenv('TERM') !== 'dumb';
    }

    /** Shows a line that the next message or progress line replaces. */
    public function progress(string $text): void
    {
        $this->write("\r$text\e[K");
        $this->showsProgress = true;
    }

    public function clearProgress(): void
    {
        if ($this->showsProgress) {
            $this->write("\r\e[K");
            $this->showsProgress = false;
        }
    }

    private function write(string $text): void
    {
        @fwrite(STDERR, $text);
    }
}
