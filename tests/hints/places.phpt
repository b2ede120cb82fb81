--TEST--
A hint's offset is that of its name, however the file was saved
--FILE--
<?php
require __DIR__ . '/hints.inc';

$code = "<?php namespace Caf\xE9; /* strlen(\$a) */ \$a->strlen('strlen(');\n"
    . "echo <<<TEXT\n  strlen {\$a[strlen(\$b)]}\n  TEXT, strlen\n(\$a) + strlen(\$b), PHP_EOL;\n";
$variants = [
    'plain' => $code,
    'CRLF' => str_replace("\n", "\r\n", $code),
    'CR' => str_replace("\n", "\r", $code),
    'shebang' => "#!/usr/bin/env php\n$code",
    'data' => "$code __halt_compiler(); strlen(\0",
];
foreach ($variants as $name => $text) {
    files(['a.php' => $text]);
    $hints = hints(['a.php']);
    applyHints($hints);
    $places = array_map(fn ($hint) => $hint['line'] . ':' . substr($text, $hint['offset'], 6), $hints);
    echo "$name: ", implode(' ', $places), ', ', count(hints(['a.php'])), " left\n";
}
echo hints(['-r', 'namespace A; strlen($a);'])[0]['offset'], "\n";
echo hints(['-'], ['stdin' => '<?php namespace A; strlen($a);'])[0]['offset'], "\n";
?>
--EXPECT--
plain: 3:strlen 4:strlen 5:strlen 5:PHP_EO, 0 left
CRLF: 3:strlen 4:strlen 5:strlen 5:PHP_EO, 0 left
CR: 3:strlen 4:strlen 5:strlen 5:PHP_EO, 0 left
shebang: 4:strlen 5:strlen 6:strlen 6:PHP_EO, 0 left
data: 3:strlen 4:strlen 5:strlen 5:PHP_EO, 0 left
13
19
