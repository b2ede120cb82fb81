<?php

// Runs the programs of PHP's own language tests with and without the extension. Their expected output is not used, as
// it is that of one version: what counts is that the extension changes nothing, even where a program does not compile.

require_once __DIR__ . '/../support/corpus.inc';

const MODES = [
    'dumping' => ['vld.active' => 1],
    // PHP 8.0 does not export its optimizer.
    'optimized JSON' => ['vld.view' => 'json', 'vld.stage' => PHP_VERSION_ID >= 80100 ? 'optimized' : 'compiled'],
    'calls' => ['vld.record' => 'calls'],
    'trace' => ['vld.record' => 'trace'],
    'branches' => ['vld.record' => 'branches'],
    'counts' => ['vld.record' => 'counts'],
    'manual' => ['vld.record' => 'manual'],
];

/** The sections of a .phpt file, by name. */
function sections_of($test)
{
    $parts = preg_split('/^--([A-Z_]+)--\r?\n/m', file_get_contents($test), -1, PREG_SPLIT_DELIM_CAPTURE);

    return array_column(array_chunk(array_slice($parts, 1), 2), 1, 0);
}

/** A test that is just a program and its output: it needs no setting, extension, input or cleaning up. */
function is_plain_test($test)
{
    $sections = sections_of($test);
    $others = array_diff(array_keys($sections), ['TEST', 'DESCRIPTION', 'CREDITS', 'FILE', 'EXPECT', 'EXPECTF']);

    // Chance decides what some print, and others count the extensions or their functions.
    $varies = preg_match('/rand\(|random_|get_loaded_extensions|get_defined_functions/', $sections['FILE'] ?? '');

    return isset($sections['FILE']) && !$others && !$varies;
}

/** Writes a test's program to the scratch folder, with the files that it may include. */
function program_of_test($test)
{
    $folder = md5(dirname($test));
    if (!is_dir(scratch_directory() . "/$folder")) {
        foreach (glob(dirname($test) . '/*.inc') as $file) {
            scratch_file("$folder/" . basename($file), file_get_contents($file));
        }
    }

    return scratch_file("$folder/" . basename($test, 't'), sections_of($test)['FILE']);
}

/** What a program prints and its status, with these settings of the extension or, for null, without the extension. */
function outcome_of($program, $mode)
{
    static $start;
    $start ??= scratch_file('start.php', '<?php if (ini_get("vld.record") === "manual") Vld\start_recording();');
    $settings = ['auto_prepend_file' => $start, 'max_execution_time' => 20, 'log_errors' => 0];
    $command = $mode === null
        ? [PHP_BINARY, '-n', ...setting_arguments($settings), $program]
        : php_command($settings + $mode + ['vld.output' => scratch_file('output', '')], [$program]);
    $run = run($command, '', dirname($program));

    return "$run->out$run->err [status $run->status]";
}

/** Prints each difference. Returns how many programs were compared, and in how many each mode wrote something. */
function compare_language_tests($tests)
{
    $counts = ['programs' => 0, 'programs whose output varies' => 0] + array_fill_keys(array_keys(MODES), 0);
    foreach ($tests as $test) {
        $program = program_of_test($test);
        $plain = outcome_of($program, null);
        foreach (MODES as $name => $mode) {
            $ours = outcome_of($program, $mode);
            $counts[$name] += file_get_contents(scratch_directory() . '/output', length: 1) !== '';
            if ($ours === $plain) {
                continue;
            }
            if (outcome_of($program, null) !== $plain) {
                $counts['programs whose output varies']++;
                continue 2;
            }
            show_difference("$test, $name", $plain, $ours);
        }
        $counts['programs']++;
    }
    report_counts($counts);

    return $counts;
}
