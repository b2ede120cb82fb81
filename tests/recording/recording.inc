<?php

// Runs code with vld.record, and reads the results.

require_once __DIR__ . '/../support/company.inc';

/** Returns the run, with its `records` and its `bodies`. The code is saved as main.php. */
function record($modes, $code, $settings = [])
{
    return record_file($modes, scratch_file('main.php', "<?php $code"), $settings);
}

function record_file($modes, $file, $settings = [])
{
    $output = scratch_file('recording.json', '');
    $run = run_php($settings + ['vld.record' => $modes, 'vld.view' => 'json', 'vld.output' => $output], [$file]);
    $run->records = decode_json_lines(file_get_contents($output));
    $run->bodies = bodies_of($run->records);

    return $run;
}

/** Closures have longer names from PHP 8.4 on. */
function short_name($record)
{
    return preg_replace('/^\{closure.*/', '{closure}', $record['name']);
}

/** Each way out of a block that ran and has several, as "+taken -untaken". */
function choices_of($body)
{
    $choices = [];
    foreach ($body['blocks'] as $block) {
        if ($block['ran'] && count($block['successors']) > 1) {
            $ways = array_map(fn ($edge) => ($edge['taken'] ? '+' : '-') . $edge['label'], $block['successors']);
            $choices[] = implode(' ', $ways);
        }
    }

    return implode(' | ', $choices);
}

/** The strings that the body's blocks echo, each with a sign for whether that op ran. */
function echoes_of($body)
{
    $echoes = [];
    foreach ($body['blocks'] as $block) {
        foreach (range($block['first_op'], $block['last_op']) as $n) {
            $op = $body['ops'][$n];
            if ($op['opcode'] === 'ECHO' && isset($op['op1']['value'])) {
                $ran = $block['ran'] && $n <= ($block['stopped_at'] ?? $n);
                $echoes[] = ($ran ? '+' : '-') . trim($op['op1']['value']);
            }
        }
    }

    return implode(' ', $echoes);
}

/** A line for each body, in the order of their names: its count, then each caller as NAME:LINE*COUNT. */
function show_calls($run)
{
    $caller = fn ($site) => (isset($site['name']) ? short_name($site) . ":$site[line]" : 'PHP') . "*$site[calls]";
    $lines = array_map(
        fn ($body) => rtrim(short_name($body) . " $body[calls] " . implode(' ', array_map($caller, $body['callers']))),
        $run->bodies
    );
    sort($lines);
    echo implode("\n", $lines), "\n";
}

function trace_of($output)
{
    $lines = implode(preg_grep('/^trace: /', preg_split('/^/m', without_scratch($output))));

    return preg_replace('/\{closure[^ ]*\}/', '{closure}', $lines);
}
