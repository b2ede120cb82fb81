<?php

// Installing into a scratch folder, and using what was installed.

require __DIR__ . '/../support/harness.inc';

define('CHECKOUT', dirname(__DIR__, 2));

function skip_without_git()
{
    if (run(['git', 'ls-files', '--error-unmatch', 'config.m4'], '', CHECKOUT)->status !== 0) {
        die('skip needs a git checkout');
    }
}

/** These tests make their own build, for the PHP on PATH, so one run of them is enough. */
function skip_unless_system_php(...$programs)
{
    skip_without_git();
    foreach (['phpize', ...$programs] as $program) {
        if (run(['sh', '-c', 'command -v "$0"', $program])->status !== 0) {
            die("skip needs $program");
        }
    }
    $isSystemPhp = realpath(trim(run(['php-config', '--php-binary'])->out)) === realpath(PHP_BINARY);
    if (!$isSystemPhp || extension_arguments() !== ['-d', 'extension=' . CHECKOUT . '/modules/vld.so']) {
        die('skip runs only under tools/test, on the PHP on PATH');
    }
}

/** Committed or not, relative to the checkout. */
function project_files($pattern = '//')
{
    $listed = run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], '', CHECKOUT)->out;

    return array_filter(preg_grep($pattern, explode("\0", $listed)), fn ($file) => is_file(CHECKOUT . "/$file"));
}

function copy_of_project()
{
    foreach (project_files('~^(?!tests/)~') as $file) {
        chmod(scratch_file("source/$file", file_get_contents(CHECKOUT . "/$file")), fileperms(CHECKOUT . "/$file"));
    }

    return scratch_directory() . '/source';
}

/** Runs one step of an installation, unoptimized for speed, and ends the test if it fails. */
function step($name, $command, $directory = null)
{
    $result = run($command, '', $directory, ['CFLAGS' => '-O0', 'MAKEFLAGS' => '-j2', 'HOME' => scratch_directory()]);
    if ($result->status !== 0) {
        die("$name failed:\n$result->out$result->err");
    }
    echo "$name\n";

    return $result->out . $result->err;
}

function report_differences($what, $listed, $expected)
{
    $problems = [
        ...array_map(fn ($file) => "lacks $file", array_diff($expected, $listed)),
        ...array_map(fn ($file) => "has no use for $file", array_diff($listed, $expected)),
        ...array_map(fn ($file) => "repeats $file", array_diff_key($listed, array_unique($listed))),
    ];
    echo "$what ", implode(', ', $problems) ?: 'is complete', "\n";
}

/** Uses an installation as the README does, with a php.ini that names only its folder of extensions. */
function use_installation($stage, $command)
{
    $folder = $stage . PHP_EXTENSION_DIR;
    $script = scratch_file('use/script.php', '<?php echo "it " . ($argc ? "ran" : "did not"), "\n";');
    $use = fn ($arguments, $ini = '') => run($arguments, '', dirname($script), [
        'PHPRC' => scratch_file('use/php.ini', "extension_dir=$folder\n$ini"),
        'PHP_INI_SCAN_DIR' => dirname($script) . '/none',
        'VLD_EXTENSION' => '',
    ]);
    $show = function ($name, $result, $text, $proof) {
        $isRight = $result->status === 0 && str_contains($text, $proof);
        echo "$name: ", $isRight ? 'works' : "[$result->status] $result->out$result->err", "\n";
    };

    foreach (['vld.active=1', 'vld.execute=0', 'vld.save_paths=1'] as $setting) {
        $result = $use([PHP_BINARY, '-d', 'extension=vld.so', '-d', $setting, '-d', 'vld.save_dir=.', $script]);
        $show($setting, $result, $result->err, 'number of ops:');
        echo '  stdout: ', json_encode($result->out), "\n";
    }
    $result = $use(['dot', '-Tpng', 'paths.dot']);
    $show('dot', $result, $result->out, "\x89PNG");

    $result = $use([$command, 'dump', $script]);
    $show('vld dump', $result, $result->out, 'QM_ASSIGN "did not"');
    $result = $use([$command, 'dump', $script], 'extension=vld');
    $show('vld dump, with the extension in php.ini', $result, $result->out, 'QM_ASSIGN "did not"');
    $result = $use([$command, 'report', $script]);
    $show('vld report', $result, $result->out, '</html>');
}
