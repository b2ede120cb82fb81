<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Failure;
use Vld\Cli\Process;
use Vld\Cli\Worker\Extension;

/** How to start this PHP again for the user's program: with this php.ini, the user's -d, and the extension. */
final class Interpreter
{
    /** Its answer follows whatever PHP prints as it starts. */
    private const PROBE = <<<'PHP'
        echo "\n", base64_encode(serialize([
            function_exists('Vld\render_file'),
            (string) phpversion('vld'),
            (string) ini_get('auto_prepend_file'),
            (string) @file_get_contents('/proc/self/maps'),
        ]));
        PHP;

    /**
     * @param list<string> $command
     * @param string|null $extension the file, unless it is compiled in or the system does not tell
     * @param string $prependedFile the user's auto_prepend_file
     */
    private function __construct(public array $command, public ?string $extension, public string $prependedFile)
    {
    }

    /**
     * PHP warns on stdout if an extension is loaded twice, or does not load, so each way to get it is tried first.
     *
     * @param list<string> $definitions as for `php -d`
     * @throws Failure if this PHP cannot have the extension
     */
    public static function find(array $definitions): self
    {
        $ini = php_ini_loaded_file();
        $php = [
            PHP_BINARY,
            ...(php_ini_scanned_files() ? [] : ['-n']),
            ...($ini === false ? [] : ['-c', $ini]),
            ...Ini::flags($definitions),
        ];
        $extension = Extension::find();
        $mayBeLoaded = extension_loaded('vld') || preg_grep('/^extension\b.*vld/i', $definitions) !== [];
        [$otherVersion, $complaints] = ['', []];
        foreach ([...($mayBeLoaded ? [null] : []), ...$extension->files] as $file) {
            $command = [...$php, ...Ini::flags($file === null ? [] : Ini::lines(['extension' => $file]))];
            $probe = Process::run([...$command, '-dvld.active=0', '-dvld.execute=1', '-r', self::PROBE]);
            $complaints = preg_split('/\s*\n/', "$probe->errors\n$probe->output", -1, PREG_SPLIT_NO_EMPTY);
            $answer = @unserialize(base64_decode((string) end($complaints)));
            if (!is_array($answer)) {
                continue;
            }
            [$isOurs, $version, $prependedFile, $maps] = $answer;
            if ($isOurs) {
                return new self($command, $file ?? Extension::mappedFiles($maps)[0] ?? null, $prependedFile);
            }
            $otherVersion = $otherVersion ?: $version;
            array_pop($complaints);
        }
        throw $extension->failure(PHP_BINARY, $otherVersion, $complaints);
    }
}
