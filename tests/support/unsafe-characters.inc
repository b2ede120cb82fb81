<?php

// Prints cli/unsafe-characters.php, by asking the extension how it shows each code point in the name of a variable.

function name_and_spelling($codes)
{
    $escapes = implode(array_map(fn ($code) => sprintf('\u{%X}', $code), $codes));
    $op = Vld\inspect_code("echo \${\"$escapes\"};")[0]['ops'][0];

    return [$op['op1']['name'], substr($op['text'], strlen('ECHO $'))];
}

echo <<<'PHP'
    <?php

    // The characters that are unsafe to print, and what is printed instead. src/base/escape.c defines them.
    // This file is generated, since the command's main process need not have the extension:
    // php -n -d extension=modules/vld.so tests/support/unsafe-characters.inc > cli/unsafe-characters.php

    declare(strict_types=1);

    return [

    PHP;
foreach ([...range(0, 0xD7FF, 256), ...range(0xE000, 0x10FFFF, 256)] as $first) {
    [$name, $spelling] = name_and_spelling(range($first, $first + 255));
    foreach ($name === $spelling ? [] : range($first, $first + 255) as $code) {
        [$name, $spelling] = name_and_spelling([$code]);
        $name === $spelling || printf("    \"\\u{%04X}\" => '%s',\n", $code, $spelling);
    }
}
echo "];\n";
