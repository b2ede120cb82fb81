--TEST--
Classes, members and methods are declared as Reflection says: in Symfony, in PHPUnit 13, and with every modifier
--SKIPIF--
<?php
require __DIR__ . '/../support/corpus.inc';
is_dir(SYMFONY) || die('skip needs Symfony');
is_file((string) getenv('VLD_PHPUNIT')) || die('skip needs PHPUnit 13');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/declarations.inc';

// Loading a class runs its file, so scripts are left out: a class's file has a capital letter.
$class_files = fn ($folder) => preg_grep('~/[A-Z]\w*\.php$~', files_below($folder, '.php'));
$size = is_full_size_run() ? PHP_INT_MAX : 300;
$symfony = compare_with_reflection(sample_of($class_files(SYMFONY), $size));

// Newer syntax is in newer code. These classes find each other only if all their files are given.
$phpunit = compare_with_reflection($class_files(dirname(getenv('VLD_PHPUNIT'), 2) . '/share/php/PHPUnit/Event'));

// modifiers.84.php needs PHP 8.4.
$files = array_slice(glob(realpath(FIXTURES) . '/declarations/modifiers.8?.php'), 0, PHP_MINOR_VERSION + 1);
$fixtures = compare_with_reflection($files);
$declared = preg_match_all('/^(\w+ )*(class|interface|trait|enum) /m', implode(array_map('file_get_contents', $files)));

var_dump($symfony['members'] > 200, $phpunit['members'] > 200 || PHP_VERSION_ID < 80200, $fixtures['classes'] === $declared);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
