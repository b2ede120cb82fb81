<?php

/** Runs vld, prints what it says, and gives $steps a browser that shows the report.html that it wrote. */
function explore($arguments, $steps)
{
    [$out, $err] = vld($arguments);
    echo $out, $err;
    browse($steps);
}

function browse($steps)
{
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

/** Makes report.html from a run of a script with these settings, as `vld run` does. */
function reportRun($script, ...$settings)
{
    $command = [PHP_BINARY, '-n'];
    $extension = getenv('VLD_EXTENSION') ? ['extension=' . getenv('VLD_EXTENSION')] : [];
    $outputs = ['vld.view=json', 'vld.output=run.jsonl', 'vld.save_paths=1', 'vld.save_dir=.'];
    foreach ([...$extension, ...$outputs, ...$settings] as $setting) {
        array_push($command, '-d', $setting);
    }
    proc_close(proc_open([...$command, $script], [], $pipes, getcwd()));

    require_once __DIR__ . '/../../cli/autoload.php';
    $page = new Vld\Cli\Report\Page(Vld\Cli\Output::open('report.html'));
    foreach (Vld\Cli\Report\Dump::pack(fopen('run.jsonl', 'rb'), fopen('paths.dot', 'rb')) as $packed) {
        $page->add($packed);
    }
    $page->finish();
}
