--TEST--
php --ri vld shows the version and the settings
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$info = run_php(['vld.max_paths' => 7], ['--ri', 'vld']);
var_dump(str_contains($info->out, "\nVersion => " . phpversion('vld') . "\n"), $info->err);
preg_match_all('/^(vld\.\w+) => /m', $info->out, $names);
var_dump(array_diff(array_keys(ini_get_all('vld')), $names[1]), count($names[1]) >= 18);
echo implode("\n", preg_grep('/^vld\.(active|execute|max_paths|save_dir) /', explode("\n", $info->out))), "\n";
var_dump(ini_set('vld.execute', '0'), ini_set('vld.active', '1'));
?>
--EXPECT--
bool(true)
string(0) ""
array(0) {
}
bool(true)
vld.active => no value => no value
vld.execute => 1 => 1
vld.max_paths => 7 => 7
vld.save_dir => /tmp => /tmp
bool(false)
bool(false)
