--TEST--
The command escapes the characters that the extension does; if not, generate cli/unsafe-characters.php as its head says
--FILE--
<?php
require __DIR__ . '/../../cli/autoload.php';

ob_start();
require __DIR__ . '/../support/unsafe-characters.inc';
var_dump(ob_get_clean() === file_get_contents(__DIR__ . '/../../cli/unsafe-characters.php'));

echo Vld\Cli\Console::escape("é\e\u{9B}\u{200B}\\"), "\n", Vld\Cli\Console::escape("\e\xFF"), "\n";
?>
--EXPECT--
bool(true)
é\x1B\u{009B}\u{200B}\
\x1B\xFF
