--TEST--
vld graph says why it draws nothing, and keeps the old picture
--FILE--
<?php
require __DIR__ . '/cli.inc';

files([
    'a.php' => '<?php function f() {}',
    'large.php' => '<?php ' . str_repeat('if ($a) { f(); }', 1100),
    'broken.php' => '<?php }',
    'g.svg' => 'old',
    'broken/dot' => "#!/bin/sh\necho 'Error: out of memory' >&2\nexit 3",
]);
chmod('broken/dot', 0755);

show(['graph', 'a.php', '-o', 'g.svg'], ['env' => ['PATH' => getcwd()]]);
show(['graph', 'a.php'], ['env' => ['PATH' => getcwd()]], '/^digraph/');
show(['graph', 'a.php', '-o', 'g.svg'], ['env' => ['PATH' => getcwd() . '/broken']]);
show(['graph', 'large.php', '-o', 'g.svg']);
show(['graph', 'large.php', '-o', 'large.dot']);
show(['graph', 'a.php', '--only=g', '-o', 'g.svg']);
show(['graph', 'broken.php', '-o', 'g.svg']);
show(['graph', 'a.php', '-o', 'g.jpeg']);
show(['graph', '.']);
readfile('g.svg');
?>
--EXPECT--
$ vld graph a.php -o g.svg
! vld: drawing a graph needs Graphviz, and its program 'dot' is not on PATH
! Install it with 'apt install graphviz', 'dnf install graphviz' or 'brew install graphviz'.
[2]
$ vld graph a.php
digraph vld {
$ vld graph a.php -o g.svg
! vld: Graphviz failed with status 3
! Error: out of memory
[2]
$ vld graph large.php -o g.svg
! vld: the graph of large.php is too large to lay out: it has 3302 edges, and the limit is 3000
! Choose one function with --only=NAME; 'vld dump' shows the names.
! Or write a .dot file, which has no limit, and lay it out yourself.
[2]
$ vld graph large.php -o large.dot
$ vld graph a.php --only=g -o g.svg
! vld: nothing is left by --only=g
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
$ vld graph broken.php -o g.svg
! vld: broken.php:1: Unmatched '}'
[2]
$ vld graph a.php -o g.jpeg
! vld: unknown format for g.jpeg: end it in .svg, .png, .pdf or .dot, or add --format
! Try 'vld graph --help'.
[2]
$ vld graph .
! vld: ./broken.php:1: Unmatched '}'
! vld: both ./a.php and ./large.php have bodies to draw: give one file
! Try 'vld graph --help'.
[2]
old
