--TEST--
vld dead names the first line of a stretch, and passes over tests of the file's place or the width of an int
--FILE--
<?php
require __DIR__ . '/cli.inc';

files(['a.php' => <<<'PHP'
    <?php
    if ((1 << 32) === 0) { echo '32 bits'; }
    $most = 3000000000 === 2147483647 ? 1.0 : f();
    if (
        __FILE__
        === '/x'
    ) { echo 'moved'; }
    // Not even __DIR__ in a comment hides this one.
    if (false) { echo 'dead'; }
    function loop() {
        return;
        while (f()) {
            g();
        }
    }
    function assignment() {
        return;
        $a = [
            f(),
        ];
    }
    function step() {
        for ($i = 0; f(); $i++) {
            return;
            g();
        }
    }
    PHP]);
show(['dead', 'a.php']);
?>
--EXPECT--
$ vld dead a.php
a.php:9: the condition on line 9 is always false
a.php:12: after the return on line 11
a.php:18: after the return on line 17
a.php:25: after the return on line 24
[1]
