<?php

// Settings for the extensions that run beside ours, and the reasons to skip a test without them.

require_once __DIR__ . '/harness.inc';

/** The settings that load an extension, or null if this PHP has no such extension. */
function settings_to_load($name, $setting = 'extension')
{
    if (extension_loaded($name)) {
        return [];
    }
    $library = extension_directory() . "/$name.so";

    return is_file($library) ? [$setting => $library] : null;
}

function need_extension($name)
{
    settings_to_load($name) !== null || die("skip needs the $name extension");
}

function need_opcache()
{
    opcache_settings() || die('skip needs OPcache');
}

/** $name is CGI, FPM or PHPDBG. */
function sapi_binary($name)
{
    return getenv($name === 'PHPDBG' ? 'TEST_PHPDBG_EXECUTABLE' : "TEST_PHP_{$name}_EXECUTABLE");
}

function need_sapi($name)
{
    sapi_binary($name) || die("skip needs the $name binary");
}

function need_zend_allocator()
{
    getenv('USE_ZEND_ALLOC') !== '0' || die("skip needs PHP's own allocator");
}

function is_root()
{
    return fileowner(scratch_directory()) === 0;
}

/** OPcache, with its code mapped read-only so that a write to it crashes. */
function guarded_opcache_settings()
{
    return opcache_settings() + ['opcache.protect_memory' => 1, 'opcache.memory_consumption' => 16];
}

function jit_settings($mode)
{
    return guarded_opcache_settings() + ['opcache.jit' => $mode, 'opcache.jit_buffer_size' => '8M'];
}

function preload_settings($script)
{
    return opcache_settings() + ['opcache.preload' => $script] + (is_root() ? ['opcache.preload_user' => 'root'] : []);
}

/** Builds an archive whose format follows from its name, and returns its path. */
function scratch_phar($name, $stub, $files)
{
    $path = scratch_directory() . "/$name";
    $code = '[, $path, $stub, $files] = $argv; $phar = new Phar($path); $phar->setStub($stub);'
        . 'foreach (json_decode($files) as $name => $text) { $phar[$name] = $text; }';
    $arguments = ['-r', $code, $path, "<?php $stub __HALT_COMPILER();", json_encode($files)];
    run_php(settings_to_load('phar') + ['phar.readonly' => 0], $arguments);

    return $path;
}

/** The bodies in a JSON dump, each as "name (stage)". */
function names_and_stages($json)
{
    return implode(', ', array_map(fn ($body) => "$body[name] ($body[stage])", bodies_of(decode_json_lines($json))));
}

/** Text with the scratch folder's random name replaced. */
function without_scratch($text)
{
    return str_replace(scratch_directory(), 'DIR', $text);
}

/** Says so if a run differs, in its stdout or status, from the same run without dumping. */
function compare_runs($label, $plain, $dumped)
{
    if ([$plain->out, $plain->status] !== [$dumped->out, $dumped->status]) {
        echo "$label: [$plain->status] $plain->out\nbecame [$dumped->status] $dumped->out\n";
    }
}
