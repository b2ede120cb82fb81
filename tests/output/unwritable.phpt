--TEST--
A directory that cannot be written is named, and the dump and the script go on
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
getenv('USE_ZEND_ALLOC') !== '0' || !is_root() || die('skip the leak checker cannot attach without privileges');
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

// Without its capabilities, root is held to permissions like any other user.
$user = is_root() ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];
$directory = scratch_directory();
mkdir("$directory/locked", 0500);
mkdir("$directory/taken/paths.dot", 0700, true);
scratch_file('file', '');
foreach (['locked', 'absent', 'file', 'taken'] as $name) {
    $settings = ['vld.save_paths' => 1, 'vld.save_dir' => "$directory/$name"];
    $result = run([...$user, ...php_command($settings, ['-r', 'eval("echo 1;"); exit(3);'])]);
    preg_match_all('/^vld: .*\n/m', $result->err, $messages);
    echo without_scratch(implode($messages[0]));
    echo "  prints $result->out, exits $result->status, dumps ", substr_count($result->err, 'filename:'), "\n";
}
?>
--EXPECTF--
vld: cannot write DIR/locked/paths.dot: Permission denied
  prints 1, exits 3, dumps 2
vld: cannot write DIR/absent/paths.dot: No such file or directory
  prints 1, exits 3, dumps 2
vld: cannot write DIR/file/paths.dot: Not a directory
  prints 1, exits 3, dumps 2
vld: cannot write DIR/taken/paths.dot: %s
  prints 1, exits 3, dumps 2
