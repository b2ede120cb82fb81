<?php

// What the tests share: starting PHP with the extension, and scratch files.

const FIXTURES = __DIR__ . '/../fixtures';

/** The arguments that make a bare PHP load the extension. */
function extension_arguments()
{
    $extension = getenv('VLD_EXTENSION');
    if ($extension === false) {
        // The tools set both variables, but run-tests.php drops the empty one that stands for a built-in extension.
        $extension = getenv('PHP_BINARY') ? '' : dirname(__DIR__, 2) . '/modules/vld.so';
    }

    return $extension === '' ? [] : ['-d', "extension=$extension"];
}

/** ['vld.active' => 1] becomes ['-d', 'vld.active=1']. A list of values repeats the setting. */
function setting_arguments($settings)
{
    $arguments = [];
    foreach ($settings as $name => $values) {
        foreach ((array) $values as $value) {
            array_push($arguments, '-d', "$name=$value");
        }
    }

    return $arguments;
}

function extension_directory()
{
    // conda pads the paths in its binaries with NUL bytes.
    return rtrim(PHP_EXTENSION_DIR, "\0");
}

/** The settings that load and enable OPcache, or null if this PHP has none. */
function opcache_settings()
{
    $enable = ['opcache.enable_cli' => 1, 'opcache.file_update_protection' => 0];
    if (PHP_VERSION_ID >= 80500) {
        return $enable;
    }
    $library = extension_directory() . '/opcache.so';

    return is_file($library) ? ['zend_extension' => $library] + $enable : null;
}

/** run-tests.php sets variables that php-cgi would take for a request. */
function environment_without_request()
{
    return array_diff_key(
        getenv(),
        array_flip(['SCRIPT_FILENAME', 'PATH_TRANSLATED', 'REQUEST_METHOD', 'REDIRECT_STATUS'])
    );
}

/** Runs a command without a shell, and returns its out, err and status. */
function run($command, $stdin = '', $directory = null, $environment = [])
{
    $streams = [tmpfile(), tmpfile(), tmpfile()];
    fwrite($streams[0], $stdin);
    rewind($streams[0]);

    $environment += environment_without_request();
    $status = proc_close(proc_open($command, $streams, $pipes, $directory, $environment));
    rewind($streams[1]);
    rewind($streams[2]);

    return (object) [
        'out' => stream_get_contents($streams[1]),
        'err' => stream_get_contents($streams[2]),
        'status' => $status,
    ];
}

/** The command for PHP with the extension and no php.ini. */
function php_command($settings, $arguments, $binary = PHP_BINARY)
{
    return [$binary, '-n', ...extension_arguments(), ...setting_arguments($settings), ...$arguments];
}

function run_php($settings, $arguments, $stdin = '', $directory = null)
{
    return run(php_command($settings, $arguments), $stdin, $directory);
}

/** A folder of this test's own, which is removed when the test ends. */
function scratch_directory()
{
    static $directory;
    if (!$directory) {
        $directory = realpath(sys_get_temp_dir()) . '/vld-test-' . bin2hex(random_bytes(6));
        mkdir($directory);
        register_shutdown_function(fn () => run(['rm', '-rf', $directory]));
    }

    return $directory;
}

function scratch_file($name, $contents)
{
    $path = scratch_directory() . "/$name";
    is_dir(dirname($path)) || mkdir(dirname($path), 0777, true);
    file_put_contents($path, $contents);

    return $path;
}

function decode_json_lines($text)
{
    return array_map(
        fn ($line) => json_decode($line, true, 4096, JSON_THROW_ON_ERROR),
        preg_split('/\n/', $text, -1, PREG_SPLIT_NO_EMPTY)
    );
}

function bodies_of($records)
{
    return array_values(array_filter($records, fn ($record) => isset($record['ops'])));
}

/** The inputs in fixtures/cases that this PHP compiles: NAME.84.php needs 8.4, and NAME.bad.php never does. */
function case_files()
{
    return array_filter(glob(realpath(FIXTURES) . '/cases/*.php'), function ($file) {
        $needs = preg_match('/\.(\d)(\d)\.php$/', $file, $digits) ? $digits[1] * 10000 + $digits[2] * 100 : 0;

        return PHP_VERSION_ID >= $needs && !str_ends_with($file, '.bad.php');
    });
}
