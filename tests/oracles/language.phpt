--TEST--
PHP's own language tests print the same with the extension as without it, in every mode
--SKIPIF--
<?php
is_dir((string) getenv('VLD_PHP_TESTS')) || die("skip needs PHP's language tests");
?>
--FILE--
<?php
require __DIR__ . '/language.inc';

$tests = array_filter(files_below(getenv('VLD_PHP_TESTS'), '.phpt'), 'is_plain_test');
$sample = sample_of($tests, is_full_size_run() ? 150 : 15);
$counts = compare_language_tests($sample);

var_dump(count($tests) > 2000, $counts['programs'] > 0.9 * count($sample));
// Many programs are meant not to compile, and only some call a function.
var_dump(min($counts['dumping'], $counts['optimized JSON'], $counts['branches'], $counts['counts']) > count($sample) / 3);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
