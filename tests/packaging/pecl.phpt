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
// pecl shares these settings with pear, and only pear can set them all.
$folders = ['bin', 'data', 'doc', 'temp', 'download', 'cache'];
$configure = 'for name; do pear config-set "${name}_dir" "$HOME/prefix/$name" user || exit; done';
step('configure', ['sh', '-c', "pear config-set php_dir ~/registry user && $configure", 'sh', ...$folders]);

step('package', ['pecl', 'package'], $source);
[$archive] = glob("$source/vld-*.tgz");

// pecl puts the extension where php-config says, whatever its own settings, unless it is given a packaging root.
// It then unpacks below that root but builds outside it, so the two must be one folder. The two registries must not:
// pecl locks both.
mkdir("$scratch/stage$scratch", 0777, true);
symlink("$scratch/prefix", "$scratch/stage$scratch/prefix");
step('install', ['pecl', 'install', '--offline', "--packagingroot=$scratch/stage", $archive], $scratch);
echo 'under the prefix of PHP: ', run(['find', "$scratch/stage" . PHP_PREFIX, '-type', 'f', '-printf', '%f\n'])->out;

step('delete the source', ['rm', '-rf', $source, "$scratch/prefix/temp", "$scratch/stage$scratch"]);
use_installation("$scratch/stage", "$scratch/prefix/bin/vld");
?>
--EXPECT--
configure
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
