--TEST--
The functions honour open_basedir and memory_limit, and leave memory flat
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$inside = scratch_file('in/a.php', '<?php class A { function f() { return fn () => new class {}; } }');
$outside = scratch_file('out.php', '<?php');
$script = scratch_file('in/script.php', <<<'PHP'
<?php
try {
    Vld\inspect_file($argv[2]);
} catch (RuntimeException $e) {
    echo strrchr($e->getMessage(), ':'), "\n";
}
for ($i = 0; $i < 1010; $i++) {
    $usage = $i === 10 ? memory_get_usage() : $usage ?? 0;
    Vld\inspect_file($argv[1]);
    Vld\render_code("class Name$i { function f(\$v$i) { return 'text $i'; } }");
    foreach (["function g$i() { \$a = [$i, \$b]; break; }", "echo 'text $i' ("] as $broken) {
        try {
            Vld\inspect_code($broken);
        } catch (CompileError) {
        }
    }
}
var_dump(memory_get_usage() - $usage < 1024);
PHP);
echo run_php(['open_basedir' => dirname($inside)], [$script, $inside, $outside])->out;

$hungry = 'try { Vld\inspect_code(str_repeat("f(\$a);", 10000)); } catch (Error $e) { echo $e->getMessage(); }'
    . ' echo "|", count(Vld\inspect_code("echo 1;"));';
$result = run(php_command(['memory_limit' => '12M'], ['-r', $hungry]), '', null, ['USE_ZEND_ALLOC' => '1']);
echo $result->out, "\n";
?>
--EXPECT--
: open_basedir does not allow it
bool(true)
The result does not fit memory_limit (12582912 bytes): raise that, or ask for less with "only"|1
