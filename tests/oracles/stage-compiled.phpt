--TEST--
The compiled stage under OPcache is a plain compile
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
opcache_settings() || die('skip needs OPcache');
is_dir(getenv('VLD_WORDPRESS')) || die('skip needs WordPress');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/stages.inc';

$cached = new Compiler(['vld.stage' => 'compiled']);

$counts = compare_stage('compiled', stage_files(), new Compiler(['opcache.enable' => 0]), [
    'under OPcache' => fn ($file) => $cached->compile($file)->dump,
]);
var_dump($counts['bodies'] > 100);
?>
--EXPECT--
bool(true)
