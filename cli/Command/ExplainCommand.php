<?php

declare(strict_types=1);

namespace Vld\Cli\Command;

use Vld\Cli\Console;
use Vld\Cli\ExitStatus;
use Vld\Cli\Explain\ExampleJob;
use Vld\Cli\Explain\MarkdownView;
use Vld\Cli\Explain\Opcode;
use Vld\Cli\Explain\Opcodes;
use Vld\Cli\Explain\Suggestions;
use Vld\Cli\Explain\TextView;
use Vld\Cli\Failure;
use Vld\Cli\Input\Source;
use Vld\Cli\Options\Arguments;
use Vld\Cli\Options\Manual;
use Vld\Cli\Options\Option;
use Vld\Cli\Output;
use Vld\Cli\Worker\Php;
use Vld\Cli\Worker\Pool;

final class ExplainCommand implements Command
{
    public function manual(): Manual
    {
        return new Manual(
            'Say what an opcode does',
            ['vld explain [OPTIONS] [OPCODE...]'],
            'It gives the meaning of the operands, the versions of PHP that have the opcode, and an example as this'
                . ' PHP compiles it. Give its number, or its name in any letter case, with or without ZEND_. Any'
                . ' other word gets the opcodes that mention it. Without one, all opcodes are listed in a line each.',
            [new Option('view', 'text (default), or markdown', 'VIEW', choices: ['text', 'markdown'])],
            [
                'vld explain FE_RESET_R' => 'One opcode, with an example',
                'vld explain foreach' => 'Find the opcodes of a construct',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $output = Output::open(null);
        $isMarkdown = $arguments->value('view') === 'markdown';
        if ($arguments->operands === []) {
            $output->write($isMarkdown ? MarkdownView::page() : TextView::index());
        }
        foreach (array_map([self::class, 'opcode'], $arguments->operands) as $index => $opcode) {
            $output->write(($index === 0 ? '' : "\n") . ($isMarkdown
                ? MarkdownView::entry($opcode)
                : TextView::entry($opcode, self::compileExample($opcode, $arguments))));
        }
        return ExitStatus::OK;
    }

    private static function opcode(string $name): Opcode
    {
        return Opcodes::find($name) ?? throw new Failure(
            "there is no opcode '$name'",
            ...[...Suggestions::lines($name), "'vld explain' lists them all."],
        );
    }

    /** @return string its ops, or a line that says why there are none to show */
    private static function compileExample(Opcode $opcode, Arguments $arguments): string
    {
        $version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        if ($opcode->example === null) {
            return '';
        }
        if (!$opcode->isIn($version)) {
            return "  This is PHP $version, which does not have the opcode.\n";
        }
        if ($opcode->needsOpcache && $version === '8.0') {
            return "  Showing it compiled needs PHP 8.1 or later.\n";
        }
        $php = Php::current()->withDefinitions($arguments);
        $result = Pool::map($php, 1, new ExampleJob($opcode), [Source::code($opcode->example)])->current();
        if ($result->error !== null) {
            throw new Failure($result->error->describe());
        }
        return $result->output ?? "  With these settings, PHP compiles it without the opcode.\n";
    }
}
