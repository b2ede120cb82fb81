--TEST--
vld diff --php compiles each side as its PHP would
--FILE--
<?php
require __DIR__ . '/cli.inc';

// The same binary, with other settings: what differs shows which one compiled which side.
$php = escapeshellarg(PHP_BINARY);
files([
    'tags-off' => "#!/bin/sh\nexec $php -n -dshort_open_tag=0 -dvld.execute=0 \"\$@\"",
    'tags-on' => "#!/bin/sh\nexec $php -n \"\$@\"",
    'not-php' => "#!/bin/sh\necho hello",
    'src/a.php' => '<? echo 1;',
    'src/b.php' => '<? echo (;',
    'src/c.php' => '<?php echo 1;',
]);
array_map(fn ($script) => chmod($script, 0755), ['tags-off', 'tags-on', 'not-php']);
$extension = getenv('VLD_EXTENSION') ? ['--extension', getenv('VLD_EXTENSION')] : [];

foreach (
    [
        ['--php=./tags-off', ...$extension, 'src/a.php'],
        ['--php=./tags-on', ...$extension, '--php=./tags-off', ...$extension, 'src'],
        ['--php=./tags-on', ...$extension, 'src/a.php'],
        ['--php=./not-php', 'src'],
        ['--php=php-that-is-missing', 'src'],
    ] as $arguments
) {
    [$out, $err, $status] = vld(['diff', '-U0', ...$arguments]);
    echo str_replace(PHP_VERSION, 'V', $out), $err, "[$status]\n";
}
?>
--EXPECTF--
--- src/a.php (PHP V)
+++ src/a.php (PHP V)
@@ {main} @@
-    1      ECHO 1
+    1      ECHO "<? echo 1;"
[1]
--- src/a.php (PHP V)
+++ src/a.php (PHP V)
@@ {main} @@
-    1      ECHO 1
+    1      ECHO "<? echo 1;"
vld: src/b.php:1: syntax error, %s
[2]
[0]
vld: ./not-php is not the command-line binary of a PHP 8
[2]
vld: there is no program php-that-is-missing
Give --php the path of a PHP binary.
[2]
