<?php

require __DIR__ . '/../cli/cli.inc';

/** The records of `vld hints --view=json`. */
function hints($arguments, $how = [])
{
    [$out, $errors] = vld(['hints', '--view=json', ...$arguments], $how);
    echo $errors;

    return array_map(fn ($line) => json_decode($line, true), preg_split('/\n/', $out, -1, PREG_SPLIT_NO_EMPTY));
}

/** Makes the edits as another program would: from the records alone. */
function applyHints($hints)
{
    $offsets = [];
    foreach ($hints as $hint) {
        $offsets[$hint['file']][] = $hint['offset'];
    }
    foreach ($offsets as $file => $list) {
        $text = file_get_contents($file);
        rsort($list);
        foreach ($list as $offset) {
            $text = substr_replace($text, '\\', $offset, 0);
        }
        file_put_contents($file, $text);
    }
}

/** Prints some code with its hints applied. */
function showEdited($code)
{
    files(['edited.php' => $code]);
    applyHints(hints(['edited.php']));
    echo file_get_contents('edited.php'), "\n";
}
