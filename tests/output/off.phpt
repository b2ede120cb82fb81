--TEST--
When it is off, the extension hooks and opens nothing
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_extension('ffi');
PHP_ZTS && die('skip needs plain globals');
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$code = '$engine = FFI::cdef("void *zend_compile_file, *zend_compile_string, *zend_execute_ex, *zend_error_cb;
        typedef struct { const char *file; void *rest[3]; } info; int dladdr(void *, info *);");
    foreach (["zend_compile_file", "zend_compile_string", "zend_execute_ex", "zend_error_cb"] as $hook) {
        $info = $engine->new("info");
        $engine->dladdr($engine->$hook, FFI::addr($info));
        echo str_contains($info->file, "vld.so") ? "$hook " : "";
    }';
$files = ['vld.output' => scratch_directory() . '/dump', 'vld.save_dir' => scratch_directory()];
$others = ['vld.save_paths' => 1, 'vld.view' => 'json'];
foreach ([[], ['vld.active' => 0] + $others, ['vld.active' => 1]] as $settings) {
    $result = run_php(settings_to_load('ffi') + $settings + $files, ['-r', $code]);
    echo "hooks: [$result->out], files: ", count(glob(scratch_directory() . '/*')), "$result->err\n";
}
?>
--EXPECT--
hooks: [], files: 0
hooks: [], files: 0
hooks: [zend_compile_file zend_compile_string ], files: 1
