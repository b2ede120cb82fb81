<?php

declare(strict_types=1);

namespace Vld\Cli;

/** Messages and progress, on stderr. */
final class Console
{
    private bool $showsProgress = false;

    /** Spells unsafe characters as the extension does. In a text that is not UTF-8, only ASCII is left as it is. */
    public static function escape(string $text): string
    {
        static $spellings;
        $spellings ??= require __DIR__ . '/unsafe-characters.php';

        if (preg_match('//u', $text) === 1) {
            return strtr($text, $spellings);
        }
        $spellByte = static fn (array $match): string => sprintf('\x%02X', ord($match[0]));
        return (string) preg_replace_callback('/[^ -~]/', $spellByte, $text);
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
