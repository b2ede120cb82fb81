<?php

// Compares a stage that the extension makes with the same stage as PHP makes it.

require_once __DIR__ . '/../support/corpus.inc';

/** The keys of declarations end in a counter of the whole process. */
function without_counters($dump)
{
    return preg_replace('/(:\d+\\\\*\$)[0-9a-f]+/', '$1', $dump);
}

/** $ways is by name: a function from a file to its dump. Prints where they differ from $real. */
function compare_stage($stage, $files, $real, $ways)
{
    $counts = ['files' => count($files), 'bodies' => 0, 'ops' => 0];
    foreach ($files as $file) {
        $dump = without_counters($real->compile($file)->dump);
        $counts['bodies'] += substr_count($dump, "\"stage\":\"$stage\"");
        $counts['ops'] += substr_count($dump, '{"opcode":');
        foreach ($ways as $way => $dump_of) {
            $other = without_counters($dump_of($file));
            if ($other !== $dump) {
                show_difference("$file, $way", $dump, $other);
            }
        }
    }
    report_counts($counts);

    return $counts;
}

function stage_files()
{
    return [...corpus_files(getenv('VLD_WORDPRESS')), ...array_map('program_file', program_seeds(20)), ...case_files()];
}
