<?php

declare(strict_types=1);

namespace Vld\Cli\Run;

use Vld\Cli\Child;
use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\TemporaryFolder;
use Vld\Cli\Watchdog;

/** The user's script, run with the extension in it and in each PHP process that it starts. */
final class Program
{
    public const PREPENDED_FILE = __DIR__ . DIRECTORY_SEPARATOR . 'prepend.php';

    /** Whatever php.ini says of these would hide or change the recording. */
    private const BASE_SETTINGS = ['vld.stage' => '', 'vld.only' => '', 'vld.exclude' => '', 'vld.save_paths' => 0];

    private Interpreter $interpreter;

    /**
     * @param list<string> $words the script and its arguments
     * @param list<string> $definitions as for `php -d`
     * @throws Failure if this PHP cannot have the extension
     */
    public function __construct(
        private array $words,
        array $definitions,
        private TemporaryFolder $folder,
        private Console $console,
    ) {
        if (!function_exists('putenv')) {
            throw new Failure(
                'this needs putenv(), which disable_functions forbids',
                "Run it as: php -d disable_functions= {$_SERVER['argv'][0]} run ...",
            );
        }
        $this->interpreter = Interpreter::find($definitions);
    }

    /**
     * @param array<string, bool|int|string> $settings for every process
     * @param array<string, bool|int|string> $ownSettings for the script's own process and its forks, in their place
     * @return array{signal: int|null, status: int} as from Child::wait()
     */
    public function run(array $settings, array $ownSettings = []): array
    {
        $log = "{$this->folder->path}/messages";
        $settings += ['vld.log' => $log] + self::BASE_SETTINGS;
        $ownSettings += ['vld.active' => 1, 'vld.execute' => 1, 'vld_run.prepend' => $this->interpreter->prependedFile];
        $command = [
            ...$this->interpreter->command,
            ...Ini::flags(Ini::lines($ownSettings + $settings)),
            ...['-f', $this->words[0], '--', ...array_slice($this->words, 1)],
        ];

        // The environment is changed in place, since proc_open() would drop the variables that are empty.
        $before = getenv(ChildSettings::VARIABLE);
        putenv(ChildSettings::VARIABLE . '=' . ChildSettings::write($this->folder, $this->childLines($settings)));
        $ending = SignalRelay::isAvailable() ? (new SignalRelay())->run($command) : self::runShielded($command);
        putenv(ChildSettings::VARIABLE . ($before === false ? '' : "=$before"));

        foreach (array_unique(@file($log, FILE_IGNORE_NEW_LINES) ?: []) as $line) {
            $this->console->error(preg_replace('/^vld: /', '', $line));
        }
        return $ending;
    }

    /**
     * @param array<string, bool|int|string> $settings
     * @return list<string>
     */
    private function childLines(array $settings): array
    {
        // A child's php.ini may enable Derick Rethans's VLD, which vld.active would turn on. Ours needs it only to
        // overrule a 0.
        return ['vld_run.prepend="${auto_prepend_file}"', ...Ini::lines(array_filter([
            'extension' => $this->interpreter->extension,
            'vld.active' => get_cfg_var('vld.active') !== false,
        ]) + $settings)];
    }

    /**
     * Without pcntl, neither we nor the program can handle a signal. So the program ends with us, and only then.
     *
     * @param list<string> $command
     * @return array{signal: int|null, status: int}
     */
    private static function runShielded(array $command): array
    {
        // Debian's sh drops the variables whose names it cannot use. With -p, bash reads no file as it starts.
        $shell = @is_executable('/bin/bash') ? ['/bin/bash', '-p'] : [Watchdog::SHELL];
        return (new Child(Child::shielded($command, $shell), []))->wait();
    }
}
