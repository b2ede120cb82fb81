--TEST--
vld report: inputs, failures and exit statuses
--SKIPIF--
<?php require __DIR__ . '/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

function indexed($html)
{
    foreach (indexedFiles($html) as $file) {
        say("  {$file['path']}", isset($file['error']) ? 'failed' : array_column($file['bodies'], 'name'));
    }
}

files([
    'src/a.php' => '<?php function same($a) { return $a ? 1 : 2; } touch("ran");',
    'src/b.php' => '<?php break;',
    'src/c.php' => '<?php function same() {}',
]);
show(['report', 'src', '-o', 'report.html']);
indexed(file_get_contents('report.html'));
say('ran', file_exists('ran'));
say('mode', decoct(fileperms('report.html') & 0777));
say('same page from one worker and on stdout', vld(['report', 'src', '-j1'])[0] === file_get_contents('report.html'));

echo "stdin, -r and filters\n";
indexed(vld(['report', '-r', 'function f() {}', '-'], ['stdin' => '<?php echo 1;'])[0]);
indexed(vld(['report', 'cart.php', 'src/c.php', '--only=*::*', '--exclude=*::add'])[0]);
file_put_contents('report.html', 'the older report');
show(['report', 'cart.php', '--only=nothing', '-o', 'report.html']);
show(['report', 'missing.php', '-o', 'report.html']);
show(['report', 'cart.php', '-o', 'cart.php']);
show(['report', 'cart.php', '--optimizer', '--stage=optimized', '-o', 'report.html']);

echo "Without Graphviz\n";
show(['report', 'cart.php', '-o', 'report.html'], ['env' => ['PATH' => '/nowhere']]);
say('report.html', file_get_contents('report.html'));
show(['report', 'cart.php', '--no-graphs', '-o', 'report.html'], ['env' => ['PATH' => '/nowhere']]);
indexed(file_get_contents('report.html'));
?>
--EXPECT--
$ vld report src -o report.html
! vld: src/b.php:1: 'break' not in the 'loop' or 'switch' context
[2]
  src/a.php: ["{main}","same"]
  src/b.php: failed
  src/c.php: ["{main}","same"]
ran: false
mode: 600
same page from one worker and on stdout: true
stdin, -r and filters
  Command line code: ["{main}","f"]
  Standard input code: ["{main}"]
  cart.php: ["Shop\\Cart::total"]
$ vld report cart.php --only=nothing -o report.html
! vld: nothing is left by --only=nothing
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
$ vld report missing.php -o report.html
! vld: missing.php: No such file or directory
[2]
$ vld report cart.php -o cart.php
! vld: will not write to cart.php: it is an input, or is named like one
[2]
$ vld report cart.php --optimizer --stage=optimized -o report.html
! vld: --optimizer shows both stages: leave out --stage
! Try 'vld report --help'.
[2]
Without Graphviz
$ vld report cart.php -o report.html
! vld: drawing a graph needs Graphviz, and its program 'dot' is not on PATH
! Install it with 'apt install graphviz', 'dnf install graphviz' or 'brew install graphviz'.
! Or add --no-graphs.
[2]
report.html: the older report
$ vld report cart.php --no-graphs -o report.html
  cart.php: ["{main}","Shop\\label","Shop\\Cart::add","Shop\\Cart::total"]
