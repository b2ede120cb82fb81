--TEST--
Report of a run: included, evaluated and deleted code, each with its own source and graphs
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'gone.php' => '<?php function gone($a) { if ($a) f(); }',
    'main.php' => <<<'PHP'
        <?php
        require 'cart.php';
        require 'gone.php';
        unlink('gone.php');
        foreach (['$a = $argc ? 1 : 2;', "while (\$argc--) { \$b = '\xe9'; }"] as $code) eval($code);
        PHP,
]);
reportRun('main.php');
browse(function ($page) {
    foreach ($page->all('#functions .entry', 'id') as $id) {
        $page->click("#$id");
        $labels = $page->all('.edge text');
        sort($labels);
        say($page->text("#$id .place, #$id .name"), $page->text('#source-0 .text') . ' ' . implode(',', $labels));
    }
});

foreach (['run.jsonl', 'paths.dot'] as $file) {
    file_put_contents($file, substr(file_get_contents($file), 0, $file === 'run.jsonl' ? -9 : 99));
    try {
        iterator_count(Vld\Cli\Report\Dump::pack(fopen('run.jsonl', 'rb'), fopen('paths.dot', 'rb')));
    } catch (Vld\Cli\Failure $failure) {
        say("short $file", $failure->getMessage());
    }
}
?>
--EXPECT--
Summe: 3290
{main} | main.php:1: <?php done,item,loop,return,skip loop
{main} | cart.php:1: <?php
Shop\Cart::add | cart.php:9: <?php
Shop\Cart::total | cart.php:15: <?php done,false,false,item,loop,return,return,skip loop,true,true
Shop\label | cart.php:29: <?php case "de" or "at",case "fr",catch,caught,default,false,false,false,not a string,not caught,return,return,return,throw,true,true,true
{main} | gone.php:1:
gone | gone.php:1:  false,return,true
{main} | main.php(5) : eval()'d code:1: $a = $argc ? 1 : 2; false,return,true
{main} | main.php(5) : eval()'d code:1: while ($argc--) { $b = '\xE9'; } false,return,true
short run.jsonl: the recording is cut short or damaged
short paths.dot: the recording's graph file is cut short
