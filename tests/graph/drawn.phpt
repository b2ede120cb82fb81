--TEST--
Graphviz draws each body, with names and literals as text
--SKIPIF--
<?php is_executable('/usr/bin/dot') or die('skip needs Graphviz');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

function drawn_texts($file)
{
    run_php(['vld.execute' => 0, 'vld.save_paths' => 1, 'vld.save_dir' => scratch_directory()], [$file]);
    $svg = run(['dot', '-Tsvg', scratch_directory() . '/paths.dot']);
    echo $svg->err;
    preg_match_all('~<text([^>]*)>(.*?)</text>~', $svg->out, $texts);

    return [array_map(fn ($text) => html_entity_decode($text, ENT_QUOTES), $texts[2]), $svg->out];
}

foreach (case_files() as $file) {
    if (substr_count(drawn_texts($file)[1], 'class="cluster"') !== count(bodies_of(Vld\inspect_file($file)))) {
        echo "wrong number of clusters for $file\n";
    }
}

[$texts, $svg] = drawn_texts(scratch_file('"}&lt;\N.php', <<<'PHP'
<?php
try {
    echo '\N \l &amp; <b> "}', "\xFF\u{FFFF}";
    if ($a) echo match ($a) { '"]' => 1, 'b', 'c' => 2 };
} catch (E) {
}
return;
echo 'never';
PHP . "echo '" . str_repeat('é', 20000) . "';"));
foreach (preg_grep('/ECHO "|^ ?(true|false|case|default|catch|entry|exit|dead)|\.php/u', $texts) as $text) {
    echo preg_replace(['~^.*/~', '/^[\s\xA0\d]+|[\s\xA0]+$/u', '/é+/u'], ['', '', 'é'], $text), "\n";
}
var_dump(str_contains($svg, 'fill="#f0f0f0"'));
?>
--EXPECT--
"}&lt;\N.php:1-8, compiled
entry
ECHO "\\N \\l &amp; <b> \"}"
ECHO "\xFF\u{FFFF}"
exit
true
false
catch
case "\"]"
case "b" or "c"
default
dead: after the return on line 7
ECHO "never"
ECHO "é...
bool(true)
