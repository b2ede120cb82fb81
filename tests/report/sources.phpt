--TEST--
Report of a recording: the source that ran, or a note
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'gone.php' => '<?php function gone($a) { if ($a) f(); }',
    'later.php' => '<?php function later() { echo ""; }',
    'main.php' => <<<'PHP'
        <?php
        require 'later.php';
        later();
        require 'gone.php';
        unlink('gone.php');
        foreach (['first', 'second'] as $text) {
            file_put_contents('made.php', "<?php \$a = '$text';");
            require 'made.php';
        }
        foreach (['$a = $argc ? 1 : 2;', "while (\$argc--) { \$b = '\xe9'; }"] as $code) eval($code);
        stream_wrapper_register('archive', Archive::class);
        require 'archive://inside.php';
        class Archive {
            public $context;
            private $text = '<?php $a = "from a wrapper, as phar:// is";';
            function stream_open() { return true; }
            function stream_read() { [$text, $this->text] = [$this->text, '']; return $text; }
            function stream_eof() { return $this->text === ''; }
            function stream_stat() { return []; }
            function stream_set_option() { return false; }
        }
        PHP,
]);
vld(['run', '--exclude=Archive::*', '-o', 'run.jsonl', 'main.php']);
$readAll = function ($page) {
    $page->resize(1700, 800);
    foreach ($page->all('#functions .entry', 'id') as $id) {
        $page->click("#$id");
        $labels = $page->all('.edge text');
        sort($labels);
        $shown = [$page->text('#source-0 .cell > .text'), $page->text('#source-note'), implode(',', $labels)];
        say($page->text("#$id .place, #$id .name"), implode(' ', array_filter($shown)));
    }
};
explore(['coverage', 'run.jsonl', '-o', 'report.html'], $readAll);

echo "A file that has changed since\n";
vld(['run', '--only=later', '-o', 'run.jsonl', 'later.php']);
file_put_contents('later.php', '<?php function later() { echo "new"; }');
explore(['coverage', 'run.jsonl', '-o', 'report.html'], function ($page) use ($readAll) {
    say('overview', $page->text('.failures li, .never-ran h2'));
    $readAll($page);
    say('figures', $page->text('#facts .figure'));
});
?>
--EXPECT--
vld: made.php: its source differs between recordings; of 2 versions only the one on disk counts, as in run.jsonl
{main} | archive://inside.php:1: <?php $a = "from a wrapper, as phar:// is";
{main} | gone.php:1: <?php function gone($a) { if ($a) f(); }
gone | gone.php:1: <?php function gone($a) { if ($a) f(); } false,return,true
{main} | later.php:1: <?php function later() { echo ""; }
later | later.php:1: <?php function later() { echo ""; }
{main} | made.php:1: <?php $a = 'second';
{main} | main.php:1: <?php done,done,item,item,loop,loop,return,skip loop,skip loop
{main} | main.php(10) : eval()'d code:1: $a = $argc ? 1 : 2; false,return,true
{main} | main.php(10) : eval()'d code:1: while ($argc--) { $b = '\xE9'; } false,return,true
A file that has changed since
overview: later.php: the source has changed since it was recorded | 1 function never ran
later | later.php:1: Note: the source has changed since it was recorded.
figures: Lines 0% 0 of 1
