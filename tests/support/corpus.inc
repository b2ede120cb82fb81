<?php

// Real code, and a way to have OPcache compile each file of it in a request of its own.

require_once __DIR__ . '/effort.inc';
require_once __DIR__ . '/generator.inc';
require_once __DIR__ . '/servers.inc';

const SYMFONY = '/usr/share/php/Symfony';

function files_below($directory, $suffix)
{
    $all = new RecursiveIteratorIterator(new RecursiveDirectoryIterator($directory, FilesystemIterator::SKIP_DOTS));
    $paths = array_filter(array_keys(iterator_to_array($all)), fn ($path) => str_ends_with($path, $suffix));
    $files = array_unique(array_filter(array_map('realpath', $paths)));
    sort($files);

    return $files;
}

/** About that many of the files, evenly spread. VLD_CORPUS, which is "all" or a number, overrides the size. */
function sample_of($files, $size)
{
    $size = (int) (getenv('VLD_CORPUS') ?: $size) ?: count($files);

    return array_column(array_chunk($files, max(1, intdiv(count($files), $size))), 0);
}

/** Every PHP file in a run at full size, else about 40. */
function corpus_files($directory)
{
    return sample_of(files_below($directory, '.php'), is_full_size_run() ? PHP_INT_MAX : 40);
}

/** Prints two texts around the place where they first differ. */
function show_difference($title, $one, $other)
{
    $from = max(0, strspn($one ^ $other, "\0") - 100);
    echo "$title:\n  ", substr($one, $from, 200), "\n  ", substr($other, $from, 200), "\n";
}

/** Adds how much was checked to the file that VLD_COUNTS names, if it is set. */
function report_counts($counts)
{
    if (getenv('VLD_COUNTS')) {
        file_put_contents(getenv('VLD_COUNTS'), json_encode($counts) . "\n", FILE_APPEND);
    }
}

/** PHP's own web server. It runs no file that it is asked for, only the router if there is one. */
class Compiler
{
    private $server;
    private $output;

    public function __construct($settings, $router = null)
    {
        $this->output = scratch_file(bin2hex(random_bytes(4)) . '.jsonl', '');
        $settings += $router ? [] : ['vld.execute' => 0, 'vld.view' => 'json', 'vld.output' => $this->output];
        $settings += opcache_settings() + ['error_reporting' => 0, 'opcache.memory_consumption' => 256];
        $this->server = new Server('CLI', $settings, router: $router, root: '/');
    }

    /** Returns the response, the dump as JSON Lines, and what went to stderr. */
    public function compile($file)
    {
        file_put_contents($this->output, '');

        return (object) [
            'response' => $this->server->get(str_replace('%2F', '/', rawurlencode(ltrim($file, '/')))),
            'dump' => file_get_contents($this->output),
            'err' => $this->server->takeLog(),
        ];
    }
}
