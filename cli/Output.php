<?php

declare(strict_types=1);

namespace Vld\Cli;

use Vld\Cli\Input\Sources;

/** Where a command's result goes: stdout, or a private file that is replaced at the first write. */
final class Output
{
    private const EPIPE = 32;

    /** @param resource|null $stream null until a file has been replaced */
    private function __construct(private string $path, private $stream)
    {
    }

    /** @param Sources ...$inputs what the command reads, and so must not be overwritten */
    public static function open(?string $path, Sources ...$inputs): self
    {
        if ($path === null || $path === '-') {
            return new self('the output', fopen('php://stdout', 'wb'));
        }

        $folder = realpath(dirname($path));
        if ($folder === false) {
            throw new Failure("cannot write $path: there is no folder " . dirname($path));
        }
        $file = rtrim($folder, '/') . '/' . basename($path);
        if (is_link($file)) {
            throw new Failure("will not write through the symlink $path", 'Give -o the name of the file itself.');
        }
        foreach ($inputs as $sources) {
            if ($sources->couldRead($file)) {
                throw new Failure("will not write to $path: it is an input, or is named like one");
            }
        }
        if (is_dir($file) || str_ends_with($path, '/')) {
            throw new Failure("cannot write $path: -o takes a file, not a folder");
        }
        if (file_exists($file) && !is_file($file)) {
            return new self($path, @fopen($file, 'wb') ?: throw self::failure($path));
        }
        if (!is_writable($folder)) {
            throw new Failure("cannot write $path: the folder $folder is not writable");
        }
        return new self($file, null);
    }

    public function isTerminal(): bool
    {
        return $this->stream !== null && stream_isatty($this->stream);
    }

    /** @param string|null $when the value of --color */
    public function wantsColor(?string $when): bool
    {
        return match ($when ?? 'auto') {
            'always' => true,
            'never' => false,
            'auto' => $this->isTerminal() && (string) getenv('NO_COLOR') === '' && getenv('TERM') !== 'dumb',
        };
    }

    /** Writing nothing still replaces the file, so that an empty result leaves no stale one. */
    public function write(string $text): void
    {
        $this->stream ??= $this->replaceFile();
        while ($text !== '') {
            error_clear_last();
            $written = @fwrite($this->stream, $text);
            if (error_get_last() !== null || $written === false) {
                throw str_contains(error_get_last()['message'] ?? '', 'errno=' . self::EPIPE . ' ')
                    ? new BrokenPipe()
                    : self::failure($this->path);
            }
            $text = substr($text, $written);
            if ($text !== '') {
                // Another program has made this descriptor non-blocking.
                [$none, $writable] = [null, [$this->stream]];
                stream_select($none, $writable, $none, null);
            }
        }
    }

    /**
     * A new file is 0600 whatever the old one was, and a rename follows no link.
     *
     * @return resource
     */
    private function replaceFile()
    {
        $fresh = @tempnam(dirname($this->path), '.vld') ?: throw self::failure($this->path);
        $stream = @fopen($fresh, 'wb');
        if ($stream === false || !@rename($fresh, $this->path)) {
            $failure = self::failure($this->path);
            unlink($fresh);
            throw $failure;
        }
        return $stream;
    }

    private static function failure(string $path): Failure
    {
        return new Failure("cannot write $path: " . Failure::systemReason());
    }
}
