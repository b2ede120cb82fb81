<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

/** Messages between the command and a worker: a tag, a length and that many bytes. */
final class Channel
{
    /** To a worker: the serialized job, once, then each serialized task. */
    public const JOB = 'J';
    public const TASK = 'T';

    /** From a worker. READY or NO_EXTENSION comes first; one of the others answers each task. */
    public const READY = 'R';
    public const OUTPUT = 'O';
    public const FILTERED_OUT = 'N';
    public const INPUT_ERROR = 'E';
    public const FAILURE = 'F';
    public const NO_EXTENSION = 'X';

    private const HEADER_SIZE = 5;

    /**
     * @param resource $in
     * @param resource $out
     */
    public function __construct(public $in, private $out)
    {
        // A buffer would cost a copy, and hide waiting messages from stream_select().
        stream_set_read_buffer($in, 0);
    }

    /** @return bool false if the other side has gone */
    public function send(string $tag, string $bytes = ''): bool
    {
        return @fwrite($this->out, $tag . pack('N', strlen($bytes))) === self::HEADER_SIZE
            && @fwrite($this->out, $bytes) === strlen($bytes);
    }

    /** @return array{string, string}|null the tag and the bytes, or null if the other side has gone */
    public function receive(): ?array
    {
        $header = $this->read(self::HEADER_SIZE);
        $bytes = $header === null ? null : $this->read(unpack('N', $header, 1)[1]);
        return $bytes === null ? null : [$header[0], $bytes];
    }

    private function read(int $length): ?string
    {
        $bytes = (string) @stream_get_contents($this->in, $length);
        return strlen($bytes) === $length ? $bytes : null;
    }
}
