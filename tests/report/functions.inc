<?php

/** Runs vld, prints what it says, and gives $steps a browser that shows the report.html that it wrote. */
function explore($arguments, $steps)
{
    [$out, $err] = vld($arguments);
    echo $out, $err;
    browse($steps);
}

function browse($steps, $kind = Vld\Tests\Chromium::class)
{
    $browser = new $kind(getcwd());
    try {
        $browser->open('report.html');
        $steps($browser);
    } finally {
        $browser->close();
    }
}

function say($label, $value)
{
    echo rtrim("$label: " . (is_string($value) ? $value : json_encode($value, JSON_UNESCAPED_SLASHES))), "\n";
}

/** The lines, opcodes and graph nodes that have a class, such as "selected". */
function marked($browser, $class)
{
    return sprintf(
        'lines [%s] ops [%s] nodes [%s]',
        implode(' ', $browser->all("#source .$class .index")),
        implode(' ', $browser->all("#ops .$class .opcode")),
        implode(', ', $browser->all("#graph .node.$class .title")),
    );
}

/** The selector of the first row that holds a text. */
function row($browser, $pane, $text)
{
    $rows = array_combine($browser->all("#$pane [role=option]", 'id'), $browser->all("#$pane [role=option]"));
    return '#' . array_key_first(array_filter($rows, fn ($row) => str_contains($row, $text)));
}

/** The panes that are on show. */
function panes($browser)
{
    return implode(' ', str_replace('-pane', '', $browser->all('.pane:not([hidden])', 'id')));
}

/** Each row of a table, with its cells. */
function tableRows($browser, $selector)
{
    return $browser->all("$selector tbody tr", 'innerText.replace(/\s+/g, " ").trim()');
}

/** Each note below a line of source, after the line's number. */
function notes($browser)
{
    return $browser->js('[...document.querySelectorAll("#source .note")]
        .map((note) => `${note.closest(".row").ariaPosInSet}: ${note.textContent}`)');
}

/** The files that a page's index has. Its last line is the appendix. */
function indexedFiles($html)
{
    preg_match('/id="index">([^<]*)/', $html, $match);
    $lines = explode("\n", gzuncompress(base64_decode($match[1])), -1);
    return array_map(fn ($line) => json_decode($line, true), $lines);
}
