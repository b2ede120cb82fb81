<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

/** The job that gives one of the extension's views of an input. */
final class RenderJob
{
    /** @param array<string, bool|int|string> $options as for Vld\render_file() */
    public function __construct(private array $options)
    {
    }

    public function __invoke(Source $source): ?string
    {
        $text = $source->render($this->options);
        return $text === '' ? null : $text;
    }
}
