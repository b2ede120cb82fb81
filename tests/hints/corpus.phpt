--TEST--
Probes compile wherever the source does, each offset is at its name, and the edited source compiles with no such hint
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/corpus.inc';

// WordPress gets a namespace, and Symfony loses its backslashes.
$edits = [
    getenv('VLD_WORDPRESS') => fn ($code) => str_contains($code, "\nnamespace ") || str_contains($code, 'declare')
        ? $code
        : preg_replace('/\A<\?php\b/', '<?php namespace App;', $code),
    SYMFONY => fn ($code) => preg_replace('/(?<=[ (!])\\\\(?=[a-z_]+\(|[A-Z_]+\b(?!\\\\))/', '', $code),
];
$isOnName = fn ($record) => isset($record['symbol']);
$nameHints = fn ($code) => array_filter(Vld\find_hints($code, ['as_file' => true]), $isOnName);

foreach ($edits as $folder => $edit) {
    $count = 0;
    foreach (corpus_files($folder) as $file) {
        $code = $edit(file_get_contents($file));
        try {
            Vld\inspect_code($code, ['as_file' => true, 'only' => 'nothing']);
        } catch (CompileError) {
            continue;
        }
        $symbols = array_column($nameHints($code), 'symbol', 'offset');
        $count += count($symbols);
        krsort($symbols);
        foreach ($symbols as $offset => $symbol) {
            echo substr($code, $offset, strlen($symbol)) === $symbol ? '' : "$file: no $symbol at $offset\n";
            $code = substr_replace($code, '\\', $offset, 0);
        }
        // These calls can gain a hint from the edits in their arguments.
        foreach ($symbols === [] ? [] : $nameHints($code) as $hint) {
            $isNew = in_array($hint['symbol'], ['in_array', 'sprintf', 'printf', 'array_slice']);
            echo $isNew ? '' : "$file:{$hint['line']}: {$hint['message']}\n";
        }
    }
    var_dump($count > 20);
}
?>
--EXPECT--
bool(true)
bool(true)
