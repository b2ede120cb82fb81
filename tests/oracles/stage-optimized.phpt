--TEST--
The optimized stage, as a setting and as an option, is what OPcache really produces, handlers included
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
opcache_settings() || die('skip needs OPcache');
PHP_VERSION_ID >= 80100 || die('skip PHP 8.0 does not export its optimizer');
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/stages.inc';

// OPcache stays loaded, as the optimizer folds tests for its functions.
$setting = new Compiler(['opcache.enable' => 0, 'vld.stage' => 'optimized', 'vld.handlers' => 1]);
$option = new Compiler(['opcache.enable' => 0], scratch_file('router.php', '<?php
    echo Vld\render_file($_SERVER["SCRIPT_NAME"], ["view" => "json", "stage" => "optimized", "handlers" => true]);'));

$counts = compare_stage('optimized', stage_files(), new Compiler(['vld.handlers' => 1]), [
    'setting' => fn ($file) => $setting->compile($file)->dump,
    'option' => fn ($file) => $option->compile($file)->response,
]);
var_dump($counts['bodies'] > 100);
?>
--EXPECT--
bool(true)
