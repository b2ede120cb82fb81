<?php

declare(strict_types=1);

namespace Vld\Cli\Worker;

use Vld\Cli\Input\InputError;

/** What a job returned for a task, or why it returned nothing. */
final class Result
{
    /** @param string|null $output null after an error, and if the filters leave nothing of the task */
    public function __construct(public \Stringable $task, public ?string $output, public ?InputError $error = null)
    {
    }

    public function hasText(): bool
    {
        return ($this->output ?? '') !== '';
    }
}
