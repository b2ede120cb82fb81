<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Failure;
use Vld\Cli\TemporaryFolder;

/**
 * Passes settings on to every PHP that the program starts, at any depth.
 *
 * They are ini files in a folder that is added to PHP_INI_SCAN_DIR, so the user's own ini files still apply, and
 * `php -n` reads none. Another build of PHP must skip them: it cannot load our extension, and would say so in its
 * output. The INI syntax has no condition, but two rules of php_ini.c make one:
 *
 * 1. What follows [PATH=name] is set aside for that path, unless a setting called "name" exists. Then it applies as
 *    usual. The first file declares a setting that is named after this build, and opens a section that is named after
 *    the build that reads it. So only this build follows the line in that section, which renames the next section.
 * 2. The second file has the real settings, in that next section. For other builds it is still a [PATH=...] section,
 *    where they take no effect, and `extension` loads nothing.
 */
final class ChildSettings
{
    public const VARIABLE = 'PHP_INI_SCAN_DIR';

    /** The extension looks for vld_run.build, to tell that being loaded twice is no mistake of the user's. */
    private const CONDITION = <<<'INI'
        vld_run.{name} = 1
        vld_run.always = 1
        vld_run.build = "vld_run." {expression}
        [PATH=vld_run.always]
        vld_run.section = "PATH=vld_run.never"
        [PATH=${vld_run.build}]
        vld_run.section = vld

        INI;

    /**
     * @param list<string> $lines of an ini file
     * @return string the value for the program's PHP_INI_SCAN_DIR
     */
    public static function write(TemporaryFolder $folder, array $lines): string
    {
        if (str_contains($folder->path, PATH_SEPARATOR)) {
            throw new Failure("PHP cannot read ini files in $folder->path", 'Set TMPDIR to another folder.');
        }
        $constants = self::buildConstants();
        $folder->write('vld-run-1.ini', strtr(self::CONDITION, [
            '{name}' => implode('-', array_map('constant', $constants)),
            '{expression}' => implode(' "-" ', $constants),
        ]));
        $folder->write('vld-run-2.ini', implode("\n", ['[${vld_run.section}]', ...$lines, '']));
        return implode(PATH_SEPARATOR, [...self::usersFolders(), $folder->path]);
    }

    /** @return list<string> those that tell one build from another, and that can be part of a setting's name */
    private static function buildConstants(): array
    {
        // A relocated PHP, such as conda's, pads PHP_BINDIR with NUL bytes.
        $places = preg_grep('~^[\w./+-]*\w$~D', ['PHP_BINDIR' => PHP_BINDIR, 'PHP_BINARY' => PHP_BINARY]);
        return ['PHP_VERSION_ID', 'PHP_ZTS', 'PHP_DEBUG', 'PHP_INT_SIZE', ...array_slice(array_keys($places), 0, 1)];
    }

    /** @return list<string> where '' is PHP's own. The folder of a `vld run` that started us gives way to ours */
    private static function usersFolders(): array
    {
        $list = getenv(self::VARIABLE);
        return array_values(array_filter(
            $list === '' ? [] : explode(PATH_SEPARATOR, (string) $list),
            static fn (string $folder): bool => !@is_file("$folder/vld-run-1.ini"),
        ));
    }
}
