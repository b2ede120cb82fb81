<?php

declare(strict_types=1);

namespace Vld\Cli\Options;

/** What a command accepts. The parser and --help both read it. */
final class Manual
{
    /** @var list<Option> */
    public array $options;

    /**
     * @param list<string> $usage the forms of the command line
     * @param list<Option> $options all but -d and --help, which every command has
     * @param array<string, string> $examples command line => what it does; `vld --help` shows the first
     * @param bool $optionsFirst whether all that follows the first operand is an operand too
     */
    public function __construct(
        public string $summary,
        public array $usage,
        public string $description,
        array $options,
        public array $examples,
        public bool $optionsFirst = false,
    ) {
        $define = in_array('define', array_column($options, 'name'), true) ? [] : Shared::options('define');
        $this->options = [...$options, ...$define, new Option('help', 'Show this help', short: 'h')];
    }
}
