--TEST--
composer.json is valid, and names the extension as PIE needs
--SKIPIF--
<?php
require __DIR__ . '/packaging.inc';
skip_unless_system_php('composer');
?>
--FILE--
<?php
require __DIR__ . '/packaging.inc';

// To an older Composer, php-ext is an unknown key, which only the check for publishing refuses.
step('validate', ['composer', 'validate', '--no-interaction', '--no-check-publish'], copy_of_project());

$package = json_decode(file_get_contents(CHECKOUT . '/composer.json'), true);
echo $package['type'], "\n";
var_dump(extension_loaded($package['php-ext']['extension-name']));
?>
--EXPECT--
validate
php-ext
bool(true)
