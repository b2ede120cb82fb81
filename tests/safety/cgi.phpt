--TEST--
Dump-only runs nothing in php-cgi
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_sapi('CGI');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$cgi = fn ($settings, $arguments, $request = []) => run(
    php_command($settings + ['cgi.force_redirect' => 0], $arguments, sapi_binary('CGI')),
    '',
    null,
    $request
);
check_route('a file', fn ($settings) => $cgi($settings, [$file]));
check_route('-T', fn ($settings) => $cgi($settings, ['-T', '3', $file]));

// As a web server starts it, php-cgi takes its settings from files alone.
scratch_file('.user.ini', "vld.execute=1\nauto_prepend_file=" . trap_file('user'));
check_route('a request', function ($settings) use ($file) {
    $arguments = [...extension_arguments(), ...setting_arguments($settings + ['cgi.force_redirect' => 0])];

    return run([sapi_binary('CGI')], '', null, [
        'PHPRC' => scratch_file('php.ini', implode("\n", array_diff($arguments, ['-d']))),
        'PHP_INI_SCAN_DIR' => scratch_directory() . '/none',
        'REQUEST_METHOD' => 'GET',
        'SCRIPT_FILENAME' => $file,
        'DOCUMENT_ROOT' => scratch_directory(),
    ]);
});
?>
--EXPECT--
a file: usually runs trap; now runs nothing, dumps 1, exits 0
-T: usually runs trap; now runs nothing, dumps 3, exits 0
a request: usually runs trap, user; now runs nothing, dumps 2, exits 0
