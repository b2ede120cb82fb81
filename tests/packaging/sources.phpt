--TEST--
config.m4 and config.w32 each list every C file
--SKIPIF--
<?php
require __DIR__ . '/packaging.inc';
skip_without_git();
?>
--FILE--
<?php
require __DIR__ . '/packaging.inc';

$sources = project_files('~^(src/.*|[^/]*)\.c$~');
var_dump(in_array('vld.c', $sources));

preg_match_all('~[\w/]+\.c\b~', file_get_contents(CHECKOUT . '/config.m4'), $unix);
report_differences('config.m4', $unix[0], $sources);

$windows = [];
$call = '~^\s*(?:EXTENSION\("vld"|ADD_SOURCES\(configure_module_dirname \+ "/([^"]+)"), "([^"]+)"~m';
preg_match_all($call, file_get_contents(CHECKOUT . '/config.w32'), $calls, PREG_SET_ORDER);
foreach ($calls as [, $folder, $names]) {
    foreach (explode(' ', $names) as $name) {
        $windows[] = ltrim("$folder/$name", '/');
    }
}
report_differences('config.w32', $windows, $sources);
?>
--EXPECT--
bool(true)
config.m4 is complete
config.w32 is complete
