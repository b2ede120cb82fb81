<?php

declare(strict_types=1);

namespace Vld\Cli\Unpack;

use Vld\Cli\Console;
use Vld\Cli\Input\InputError;
use Vld\Cli\Input\Source;
use Vld\Cli\Json;

/**
 * The job that unpacks one script. It gives the output, the messages, and whether anything stays hidden.
 *
 * @phpstan-type Layer array{layer: int, parent: int, line: int, source: string}
 */
final class UnpackJob
{
    public function __construct(private string $view, private bool $color)
    {
    }

    public function __invoke(Source $source): string
    {
        $report = \Vld\Internal\unpack($source->text(), $source->path ?? $source->name, $source->isFile);
        if (isset($report['error'])) {
            throw new InputError($source->name, $report['error'], $report['line']);
        }
        $findings = new Findings($report['findings']);

        $text = '';
        foreach ($report['layers'] as $layer) {
            $ops = $this->view === 'source' || !$findings->hasOps($layer['layer']) ? null : $this->ops($layer);
            $text .= $this->view === 'json'
                ? Json::line('layer', $source->name, $layer) . $ops
                : self::heading($source, $layer) . ($ops ?? self::visible($layer['source']));
        }
        if ($this->view === 'json') {
            return serialize([$text . $findings->records($source->name), [], $findings->hideSomething()]);
        }
        $messages = $findings->messages($source->name);
        if ($report['layers'] === [] && !$findings->hideSomething()) {
            $messages[] = "$source->name: it would eval nothing";
        }
        return serialize([$text, $messages, $findings->hideSomething()]);
    }

    /** @param Layer $layer */
    private function ops(array $layer): string
    {
        // A comment that starts with #! would be taken for the first line of a file.
        $code = preg_replace('/^(\s*#)!/', '$1 ', $layer['source']);

        return \Vld\render_code($code, [
            'view' => $this->view,
            'filename' => "layer {$layer['layer']}",
            'color' => $this->color,
            'fold_constants' => false,
        ]);
    }

    /** @param Layer $layer */
    private static function heading(Source $source, array $layer): string
    {
        $place = Findings::place($source->name, $layer['parent'], $layer['line']);
        $size = strlen($layer['source']);

        return ($layer['layer'] > 1 ? "\n" : '')
            . Console::escape("// Layer {$layer['layer']}, from the eval at $place ($size bytes)") . "\n";
    }

    /** Line feeds and tabs stay. All else that could act on a terminal is written as \xNN. */
    private static function visible(string $source): string
    {
        $text = preg_replace_callback(
            '/[^\n\t -~]++/',
            static fn (array $match): string => Console::escape($match[0]),
            str_replace("\r\n", "\n", $source),
        );
        return $text === '' || str_ends_with($text, "\n") ? $text : "$text\n";
    }
}
