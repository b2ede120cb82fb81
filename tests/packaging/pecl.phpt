--TEST--
What pecl installs from a `pecl package` archive works once the source is gone
--SKIPIF--
<?php
require __DIR__ . '/packaging.inc';
skip_unless_system_php('pecl', 'dot');
?>
--FILE--
<?php
require __DIR__ . '/packaging.inc';

$source = copy_of_project();
$scratch = scratch_directory();
$pecl = ['pecl', ...setting_arguments([
    'bin_dir' => "$scratch/prefix/bin",
    'php_dir' => "$scratch/prefix/php",
    'data_dir' => "$scratch/prefix/data",
    'doc_dir' => "$scratch/prefix/doc",
    'temp_dir' => "$scratch/temp",
    'download_dir' => "$scratch/temp",
    'cache_dir' => "$scratch/temp",
])];

step('package', [...$pecl, 'package'], $source);
[$archive] = glob("$source/vld-*.tgz");

// pecl puts the extension where php-config says, whatever its own settings, unless it is given a packaging root.
step('install', [...$pecl, 'install', '--offline', "--packagingroot=$scratch/stage", $archive], $scratch);
rename("$scratch/stage$scratch/prefix", "$scratch/prefix");
echo 'under the prefix of PHP: ', run(['find', "$scratch/stage" . PHP_PREFIX, '-type', 'f', '-printf', '%f\n'])->out;

step('delete the source', ['rm', '-rf', $source, "$scratch/temp"]);
use_installation("$scratch/stage", "$scratch/prefix/bin/vld");
?>
--EXPECT--
package
install
under the prefix of PHP: vld.so
delete the source
vld.active=1: works
  stdout: "it ran\n"
vld.execute=0: works
  stdout: ""
vld.save_paths=1: works
  stdout: "it ran\n"
dot: works
vld dump: works
vld dump, with the extension in php.ini: works
vld report: works
