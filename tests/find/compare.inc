<?php

require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/corpus.inc';

/** PHP-Parser needs extensions that this PHP may not have loaded, so it gets a process of its own. */
function calls_by_parser($files)
{
    $missing = array_filter(['tokenizer', 'ctype'], fn ($name) => is_file(extension_directory() . "/$name.so"));
    $settings = ['extension' => $missing, 'memory_limit' => -1, 'error_reporting' => E_ERROR];
    $walk = run([PHP_BINARY, '-n', ...setting_arguments($settings), __DIR__ . '/parser-walk.inc', ...$files]);

    return array_combine($files, decode_json_lines($walk->out));
}

/** Prints each direct call that PHP-Parser sees and the search does not, and gives the number of the others. */
function compare_with_parser($files)
{
    ini_set('memory_limit', '-1');
    $found = 0;
    foreach ($files as $index => $file) {
        if ($index % 50 === 0) {
            $expected = calls_by_parser(array_slice($files, $index, 50));
        }
        try {
            $hits = Vld\Internal\find(file_get_contents($file), ['as_file' => true], false, '*', null, null, false);
        } catch (CompileError) {
            continue;
        }
        $lines = [];
        foreach ($hits as $hit) {
            if (!$hit['built']) {
                $lines[strtolower(strstr($hit['target'], '::') ?: $hit['target'])][] = $hit['line'];
            }
        }
        // Each hit can answer for one call only, and must lie within its lines.
        $calls = $expected[$file] ?? [];
        usort($calls, fn ($one, $other) => $one[2] <=> $other[2]);
        array_walk($lines, fn (&$list) => sort($list));
        foreach ($calls as [$name, $first, $last, $own]) {
            // The file can declare an unqualified name in its own namespace.
            $name = isset($lines[$own]) ? $own : $name;
            $within = array_filter($lines[$name] ?? [], fn ($line) => $line >= $first && $line <= $last);
            if ($within === []) {
                echo "$file:$first: $name is missed\n";
            } else {
                unset($lines[$name][array_key_first($within)]);
                $found++;
            }
        }
    }
    report_counts(['files' => count($files), 'calls' => $found]);

    return $found;
}
