--TEST--
A declaration in any file that was given silences the hints whose meaning it changes
--FILE--
<?php
require __DIR__ . '/hints.inc';

$uses = 'echo strlen($a), count($a), is_int($a), PHP_EOL, PHP_OS, PHP_INT_MAX, E_ALL, $b->store(is_null($a));';
files([
    'src/a.php' => "<?php namespace App; $uses",
    'src/b.php' => "<?php namespace App\\Sub; $uses",
    'src/z.php' => '<?php namespace APP; function StrLen() {} if (false) { function count() {} } const PHP_EOL = 1;
        class A { const E_ALL = 1; function is_int() {} } const e_all = 1;',
    'lib/define.php' => '<?php namespace Lib; define("App\\\\Sub\\\\PHP_OS", 1); \define($a . "\\\\PHP_INT_MAX", 1);',
    'lib/store.php' => '<?php class Box { function Store(&$value) {} }',
]);

function showSymbols($arguments)
{
    echo implode(' ', $arguments), "\n";
    $symbols = [];
    foreach (hints($arguments) as $hint) {
        $symbols[$hint['file']][] = $hint['symbol'];
    }
    foreach ($symbols as $file => $list) {
        echo "  $file: ", implode(' ', $list), "\n";
    }
}

showSymbols(['src/a.php']);
showSymbols(['src']);
showSymbols(['src', 'lib']);
files(['lib/broken.php' => '<?php (']);
showSymbols(['src', 'lib', '--exclude=lib']);
showSymbols(['src', '--only=src/a.php']);
?>
--EXPECT--
src/a.php
  src/a.php: strlen count is_int PHP_EOL PHP_OS PHP_INT_MAX E_ALL is_null
src
  src/a.php: is_int PHP_OS PHP_INT_MAX E_ALL is_null
  src/b.php: strlen count is_int PHP_EOL PHP_OS PHP_INT_MAX E_ALL is_null
src lib
  src/a.php: is_int PHP_OS E_ALL
  src/b.php: strlen count is_int PHP_EOL E_ALL
src lib --exclude=lib
  src/a.php: is_int PHP_OS E_ALL
  src/b.php: strlen count is_int PHP_EOL E_ALL
src --only=src/a.php
  src/a.php: is_int PHP_OS PHP_INT_MAX E_ALL is_null
