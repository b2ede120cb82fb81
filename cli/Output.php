<?php

declare(strict_types=1);

namespace Vld\Cli;

use Vld\Cli\Input\Sources;

/**
 * Where a command's result goes: stdout, a device, or a private file.
 *
 * A file is written as a draft beside its place, and takes that place only once the command has returned. So a command
 * that fails or is interrupted leaves the old file as it was.
 */
final class Output
{
    private const EPIPE = 32;

    /** @var list<self> those with a draft on disk */
    private static array $unfinished = [];

    /** @param resource|null $stream null until a draft has been begun */
    private function __construct(private string $path, private $stream, private string $draft = '')
    {
    }

    public static function stderr(): self
    {
        return new self('the output', STDERR);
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
        $draft = rtrim($folder, '/') . '/.vld-' . bin2hex(random_bytes(12));
        foreach ($inputs as $sources) {
            $sources->leaveOut($draft);
        }
        return new self($file, null, $draft);
    }

    /** Puts each file that was written in its place. A rename follows no link, and keeps the draft's mode. */
    public static function finishAll(): void
    {
        while (($output = array_shift(self::$unfinished)) !== null) {
            // Some file systems tell of a full disk only now. PHP 8.0 has no fsync().
            $isStored = !function_exists('fsync') || @fsync($output->stream);
            fclose($output->stream);
            if (!$isStored) {
                throw new Failure("cannot write $output->path: the disk did not store it");
            }
            if (!@rename($output->draft, $output->path)) {
                throw self::failure($output->path);
            }
        }
    }

    public function __destruct()
    {
        if ($this->draft !== '' && $this->stream !== null) {
            @unlink($this->draft);
            Watchdog::forget($this->draft);
        }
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
        $this->stream ??= $this->beginDraft();
        while ($text !== '') {
            error_clear_last();
            $written = @fwrite($this->stream, $text);
            if (error_get_last() !== null) {
                throw str_contains(error_get_last()['message'] ?? '', 'errno=' . self::EPIPE . ' ')
                    ? new BrokenPipe()
                    : self::failure($this->path);
            }
            $text = substr($text, (int) $written);
            if ($text !== '') {
                // A signal has interrupted the write, or another program has made this descriptor non-blocking.
                [$none, $writable] = [null, [$this->stream]];
                @stream_select($none, $writable, $none, null);
            }
        }
    }

    /** @return resource */
    private function beginDraft()
    {
        Watchdog::watch($this->draft);
        // Unlike a umask, tempnam() makes a private file even in a folder with a default ACL.
        $fresh = @tempnam(dirname($this->draft), '.vld') ?: throw self::failure($this->path);
        $stream = @fopen($fresh, 'wbe');
        if ($stream === false || !@rename($fresh, $this->draft)) {
            $failure = self::failure($this->path);
            unlink($fresh);
            throw $failure;
        }
        self::$unfinished[] = $this;
        return $stream;
    }

    private static function failure(string $path): Failure
    {
        return new Failure("cannot write $path: " . Failure::systemReason());
    }
}
