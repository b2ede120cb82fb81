--TEST--
A clone builds without gen_stub.php, and what `make install` installs works once the source is gone
--SKIPIF--
<?php
require __DIR__ . '/packaging.inc';
skip_unless_system_php('dot');
?>
--FILE--
<?php
require __DIR__ . '/packaging.inc';

$source = copy_of_project();
$clone = scratch_directory() . '/clone';
$stage = scratch_directory() . '/stage';
$git = 'git init && git add . && git -c user.name=test -c user.email=test@example.invalid commit -m test';
step('commit', ['sh', '-c', $git], $source);
step('clone', ['git', 'clone', "file://$source", $clone]);
step('phpize', ['phpize'], $clone);
step('configure', ['./configure'], $clone);

// The second make is the one that knows which headers each object needs.
file_put_contents("$clone/build/gen_stub.php", '<?php echo "gen_stub.php ran\n";');
touch("$clone/vld_arginfo.h", time() - 3600);
$log = step('make', ['make'], $clone);
$log .= step('make install', ['make', 'install', "INSTALL_ROOT=$stage"], $clone);
echo 'gen_stub.php ', str_contains($log, 'gen_stub.php ran') ? 'ran' : 'did not run', "\n";
echo 'changed in the clone: ', json_encode(run(['git', 'status', '--porcelain'], '', $clone)->out), "\n";

step('delete the source', ['rm', '-rf', $source, $clone]);
use_installation($stage, $stage . PHP_PREFIX . '/bin/vld');
?>
--EXPECT--
commit
clone
phpize
configure
make
make install
gen_stub.php did not run
changed in the clone: ""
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
