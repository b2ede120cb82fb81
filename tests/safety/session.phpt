--TEST--
Dump-only wakes no preloaded class when session.auto_start reads a session
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_opcache();
need_extension('session');
need_sapi('CGI');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$class = scratch_file('class.php', '<?php class Sleeper { function __unserialize($data) { ' . trap() . ' } }');
$route = preload_settings($class) + ['session.auto_start' => 1, 'session.save_path' => scratch_directory()];
check_route('session', function ($settings) use ($route) {
    scratch_file('sess_abc', 'object|O:7:"Sleeper":0:{}');
    $command = php_command($settings + $route, [scratch_file('empty.php', '')], sapi_binary('CGI'));

    return run($command, '', null, ['HTTP_COOKIE' => 'PHPSESSID=abc']);
});
?>
--EXPECT--
session: usually runs trap; now runs nothing, dumps 1, exits 0
