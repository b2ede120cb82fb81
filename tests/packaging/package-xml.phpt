--TEST--
package.xml has every file and the current version; if not, run tools/update-package-xml
--SKIPIF--
<?php
require __DIR__ . '/packaging.inc';
skip_without_git();
?>
--FILE--
<?php
require __DIR__ . '/packaging.inc';

$package = file_get_contents(CHECKOUT . '/package.xml');
preg_match_all('/<file name="([^"]+)"/', $package, $listed);
$shipped = '~^((bin|cli|docs|examples|src)/.*|[^/]*\.([ch]|m4|w32|frag|stub\.php)|LICENSE|(README|CHANGELOG)\.md)$~';
report_differences('package.xml', $listed[1], project_files($shipped));

preg_match('~<version>\s*<release>(.*)</release>~', $package, $release);
var_dump($release[1] === phpversion('vld'));
?>
--EXPECT--
package.xml is complete
bool(true)
