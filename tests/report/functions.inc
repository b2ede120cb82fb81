<?php

/** Runs vld, prints what it says, and gives $steps a browser that shows the report.html that it wrote. */
function explore($arguments, $steps)
{
    [$out, $err] = vld($arguments);
    echo $out, $err;
    $browser = new Vld\Tests\Browser(getcwd());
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
