<?php

// Every script here is harmless, so each can also be run, to see what it really evals.

require_once __DIR__ . '/../support/harness.inc';

/** Gives the sources of the layers, the findings that hide something, and the path. */
function unpacked($code)
{
    $path = scratch_file('script.php', "<?php $code");
    $report = Vld\Internal\unpack("<?php $code", $path, true);
    isset($report['error']) && exit("does not compile: {$report['error']}\n$code\n");

    return (object) [
        'layers' => array_column($report['layers'], 'source'),
        'hidden' => array_values(array_filter($report['findings'], fn ($finding) => $finding['hides'])),
        'path' => $path,
    ];
}

/** The strings that eval gets in a real run, each once. */
function really_evaluated($path, $settings = [], $arguments = [])
{
    $output = scratch_file('run.jsonl', '');
    $settings += ['vld.view' => 'json', 'vld.output' => $output, 'display_errors' => 0, 'log_errors' => 0];
    run_php($settings, [$path, ...$arguments], '', scratch_directory());
    $evals = array_filter(decode_json_lines(file_get_contents($output)), fn ($record) => isset($record['source']));

    return array_values(array_unique(array_map(
        fn ($record) => isset($record['source_base64']) ? base64_decode($record['source_base64']) : $record['source'],
        $evals
    )));
}

/** The scripts of a fixture: one on each line that is no comment. */
function scripts_in($name)
{
    return preg_grep('/^#/', file(__DIR__ . "/$name", FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), PREG_GREP_INVERT);
}
