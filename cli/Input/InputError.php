<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

/** One input could not be read or compiled. The others go on. */
final class InputError extends \RuntimeException
{
    public function __construct(public string $name, string $message, public ?int $sourceLine = null)
    {
        parent::__construct($message);
    }

    /** @return array{string, string, int|null} all that another process needs to make it again */
    public function arguments(): array
    {
        return [$this->name, $this->getMessage(), $this->sourceLine];
    }

    public function describe(): string
    {
        return $this->name . ($this->sourceLine === null ? '' : ":$this->sourceLine") . ': ' . $this->getMessage();
    }
}
