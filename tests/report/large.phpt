--TEST--
Report: long lists stay light, and a graph that is left out gives a command that draws it
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$wide = str_repeat("if (\$a) f();\n", 340);
$names = ['-it\'s $HOME.php', "new\nline \xe9'\\.php"];
files([
    'many.php' => "<?php\n" . implode(array_map(fn ($n) => "function f$n() {\n    echo $n;\n}\n", range(1, 5000))),
    'long.php' => '<?php echo "' . str_repeat('x', 1000000) . '";',
    $names[0] => "<?php namespace A; function wide(\$a) { $wide } function other() {}",
    $names[1] => "<?php function caf\xe9(\$a) { $wide }",
]);
explore(['report', '-o', 'report.html', '--', 'many.php', 'long.php', ...$names], function ($page) {
    $page->resize(1700, 800);
    say('count', $page->text('#count'));
    $page->press('/');
    $page->type('f4999');
    $page->press('Enter');
    say('found', $page->text('#signature'));
    $page->press('ArrowDown');
    say('line', marked($page, 'selected'));
    $page->press('Home', 'PageDown', 'End');
    say('End', $page->text('#source .selected .index'));
    say('fewer than 400 lines exist', count($page->all('#source .row')) < 400);
    $page->press('/', 'Escape', 'Escape', 'End');
    say('last function', $page->text('#signature'));
    say('fewer than 150 entries exist', count($page->all('#functions .entry')) < 150);
    $page->go('#long.php:{main}');
    say('long line', $page->text('#source .aside, #ops .aside'));

    foreach (['wide', 'caf'] as $name) {
        $page->press('/');
        $page->type($name);
        $page->press('Enter');
        $command = $page->text('.command');
        say('why', preg_replace('/has \d+/', 'has N', $page->text('.explanation p')));
        say('command', $command);
        $page->click('.explanation button');
        say('selected', $page->js('String(getSelection())') === $command);
        $vld = implode(' ', array_map('escapeshellarg', command([])));
        proc_close(proc_open(['bash', '-c', "vld() { $vld \"\$@\"; }; $command"], [], $pipes, getcwd()));
        say('bodies drawn', substr_count(file_get_contents('graph.svg'), 'class="cluster"'));
        unlink('graph.svg');
    }
});

echo "A graph that Graphviz fails on costs no other its picture\n";
$dot = trim(shell_exec('command -v dot'));
files(['bin/dot' => <<<SH
    #!/bin/sh
    graphs=$(cat)
    case \$graphs in *'<table'*) exit 1 ;; esac
    echo "\$graphs" | $dot "$@"
    SH]);
chmod('bin/dot', 0755);
putenv('PATH=' . getcwd() . '/bin:' . getenv('PATH'));
explore(['report', 'cart.php', '-o', 'report.html'], function ($page) {
    $page->press('g');
    say('label', $page->text('.explanation p, .command'));
    $page->click(row($page, 'functions', 'total'));
    say('total', $page->text('.end'));
});
?>
--EXPECT--
count: 5,007 functions
found: function f4999()
line: lines [14997] ops [ECHO] nodes []
End: 15002
fewer than 400 lines exist: true
last function: function caf\xE9($a)
fewer than 150 entries exist: true
long line: 998,014 more characters | 999002 more bytes
why: This graph has N edges, and a report holds those of up to 1000. To draw it, run:
command: vld graph './-it'\''s $HOME.php' '--only=A\wide' -o graph.svg
selected: true
bodies drawn: 1
why: This graph has N edges, and a report holds those of up to 1000. To draw it, run:
command: vld graph $'new\nline \351\'\\.php' $'--only=caf\351' -o graph.svg
selected: true
bodies drawn: 1
A graph that Graphviz fails on costs no other its picture
label: Graphviz failed on this graph, or took too long. To draw it, run: | vld graph cart.php '--only=Shop\label' -o graph.svg
total: entry | exit | exit
