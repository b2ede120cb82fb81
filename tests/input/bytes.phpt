--TEST--
A BOM, Latin-1, binary bytes and unusual paths stay exact, and stay text
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$bytes = implode(array_map('chr', range(0, 255)));
$literal = addcslashes($bytes, "'\\");
$texts = [
    'BOM' => ["\xEF\xBB\xBF<?php\necho 'a';", ["\xEF\xBB\xBF", 'a']],
    'Latin-1' => ["<?php // caf\xE9\nfunction caf\xE9(\$\xE9) {}\necho 'd\xE9j\xE0';", ["d\xE9j\xE0"]],
    'binary literal' => ["<?php echo '$literal';", [$bytes]],
    'binary file' => [$bytes, [$bytes]],
    'UTF-16' => ["\xFF\xFE<\0?\0p\0h\0p\0", ["\xFF\xFE<\0?\0p\0h\0p\0"]],
    'empty' => ['', []],
];
$names = ['a b/c d.php', 'каталог/日本語.php', "caf\xE9.php", "new\nline \e[2J\".php", '%s%n.php', '-'];
$exact = fn ($record, $field) => base64_decode($record["{$field}_base64"] ?? '') ?: $record[$field];

foreach (array_map(null, array_keys($texts), $texts, $names) as [$label, $case, $name]) {
    [$text, $echoed] = $case;
    $file = scratch_file($name, $text);
    $plain = run_php([], [$file]);
    $dumps = [];
    foreach (['classic', 'listing', 'json'] as $view) {
        $settings = ['vld.view' => $view, 'vld.save_paths' => 1, 'vld.save_dir' => scratch_directory()];
        $result = run_php($settings, [$file]);
        compare_runs("$label, $view", $plain, $result);
        $dumps[$view] = $result->err;
    }
    $main = decode_json_lines($dumps['json'])[0];
    $echoes = array_filter($main['ops'], fn ($op) => $op['opcode'] === 'ECHO');
    preg_match_all("/ ECHO +'(.*)'/", $dumps['classic'], $encoded);
    $drawn = run(['dot', '-Tsvg', scratch_directory() . '/paths.dot']);
    $faults = array_keys(array_filter([
        'classic literals' => array_map('urldecode', $encoded[1]) !== $echoed,
        'JSON literals' => array_map(fn ($op) => $exact($op['op1'], 'value'), array_values($echoes)) !== $echoed,
        'JSON file' => $exact($main, 'file') !== $file,
        'control bytes' => preg_match('/[\x00-\x09\x0B-\x1F\x7F]/', implode($dumps)),
        'listing encoding' => !preg_match('//u', $dumps['listing']),
        'graph' => $drawn->status !== 0 || $drawn->err !== '',
    ]));
    echo "$label: ", implode(', ', $faults) ?: 'exact', "\n";
}
?>
--EXPECT--
BOM: exact
Latin-1: exact
binary literal: exact
binary file: exact
UTF-16: exact
empty: exact
