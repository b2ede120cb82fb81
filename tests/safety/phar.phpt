--TEST--
Dump-only runs nothing in a phar
--SKIPIF--
<?php
require __DIR__ . '/../support/traps.inc';
need_extension('phar');
?>
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$phar = settings_to_load('phar');
foreach (['app.phar', 'app.phar.tar', 'app.phar.zip'] as $name) {
    $path = scratch_phar($name, trap('stub'), ['inner.php' => '<?php ' . trap('inner')]);
    check_route($name, fn ($settings) => run_php($settings + $phar, [$path]));
}
$prepend = ['auto_prepend_file' => "phar://$path/inner.php"];
check_route('prepend', fn ($settings) => run_php($settings + $phar + $prepend, [scratch_file('empty.php', '')]));
?>
--EXPECT--
app.phar: usually runs stub; now runs nothing, dumps 1, exits 0
app.phar.tar: usually runs stub; now runs nothing, dumps 1, exits 0
app.phar.zip: usually runs stub; now runs nothing, dumps 1, exits 0
prepend: usually runs inner; now runs nothing, dumps 1, exits 0
