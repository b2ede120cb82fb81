--TEST--
vld.skip_prepend and vld.skip_append leave out those files and no others
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

foreach (['before', 'main', 'after'] as $name) {
    scratch_file($name, "<?php echo '$name ';");
}
scratch_file('including', '<?php include "before"; include "after";');

function show($before, $after, $skipBefore, $skipAfter, $arguments, $stdin = '')
{
    $settings = ['auto_prepend_file' => $before, 'auto_append_file' => $after, 'vld.view' => 'json'];
    $settings += ['vld.skip_prepend' => $skipBefore, 'vld.skip_append' => $skipAfter];
    $result = run_php($settings, $arguments, $stdin, scratch_directory());
    $files = array_map('basename', array_column(decode_json_lines($result->err), 'file'));
    echo "runs $result->out| dumps ", implode(' ', $files), "\n";
}

show('before', 'after', 0, 0, ['main']);
show('before', 'after', 1, 0, ['main']);
show('before', 'after', 0, 1, ['main']);
show('before', 'after', 1, 1, ['main']);
show('', '', 1, 1, ['main']);
show('before', 'after', 1, 1, ['including']);
show('main', 'main', 1, 1, ['main']);
show('before', 'before', 1, 0, ['main']);
show('before', 'before', 0, 1, ['main']);
show('before', 'after', 1, 1, ['-F', 'main'], "1\n2\n");
?>
--EXPECT--
runs before main after | dumps before main after
runs before main after | dumps main after
runs before main after | dumps before main
runs before main after | dumps main
runs main | dumps main
runs before before after after | dumps including before after
runs main main main | dumps main
runs before main before | dumps main before
runs before main before | dumps before main
runs before main after before main after | dumps main main
