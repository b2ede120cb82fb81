<?php

declare(strict_types=1);

namespace Vld\Cli\Coverage\View;

use Vld\Cli\Console;

/** Writes XML elements, each on lines of its own. The command cannot count on any of PHP's XML extensions. */
final class Xml
{
    public const DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    private const ESCAPES = ENT_XML1 | ENT_COMPAT | ENT_DISALLOWED;

    /**
     * @param array<string, int|string> $attributes
     * @param string $children elements from this function
     */
    public static function element(string $name, array $attributes = [], string $children = ''): string
    {
        $tag = $name;
        foreach ($attributes as $attribute => $value) {
            $tag .= " $attribute=\"" . (is_int($value) ? $value : self::text($value)) . '"';
        }
        return $children === '' ? "<$tag/>\n" : "<$tag>\n$children</$name>\n";
    }

    /** XML 1.0 cannot hold most control characters in any form, so they are spelled as on a terminal. */
    public static function text(string $text): string
    {
        static $known = [];
        return $known[$text] ??= htmlspecialchars(Console::escape($text), self::ESCAPES, 'UTF-8');
    }
}
