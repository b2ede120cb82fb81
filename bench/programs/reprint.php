<?php

declare(strict_types=1);

// Usage: reprint.php FILE

require '/usr/share/php/PhpParser/autoload.php';

$statements = (new PhpParser\Parser\Php7(new PhpParser\Lexer()))->parse(file_get_contents($argv[1]));
echo (new PhpParser\PrettyPrinter\Standard())->prettyPrintFile($statements), "\nFinished\n";
