<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\Reading;

/** A line of a recording that cannot be used. Whoever knows the file and the line adds them to the message. */
final class BadRecord extends \RuntimeException
{
    public static function noRecording(): self
    {
        return new self("this is no recording, as 'vld run -o FILE.jsonl' or vld.record make them");
    }
}
