--TEST--
Bad input gets PHP's own message and status, after all that was dumped before it
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$bad = [
    'parse error' => scratch_file('parse.php', '<?php function early() {} if ('),
    'compile error' => scratch_file('compile.php', '<?php function early() {} break;'),
    'thrown compile error' => scratch_file('thrown.php', '<?php class A { final abstract function f(); }'),
    'inheritance error' => scratch_file('final.php', '<?php final class A {} class B extends A {}'),
    'redeclaration' => scratch_file('twice.php', '<?php function strlen() {}'),
    'warning' => scratch_file('warning.php', '<?php declare(unknown=1); function f($a = 1, $b) {}'),
    'missing file' => scratch_directory() . '/absent.php',
    'directory' => scratch_directory(),
];
$includer = scratch_file('includer.php', '<?php echo "before"; require $argv[1]; echo "after";');
$empty = scratch_file('empty.php', '');
$runs = 0;
foreach ($bad as $label => $file) {
    $routes = ['main' => [[], [$file]], 'prepend' => [['auto_prepend_file' => $file], [$empty]]];
    foreach ($routes + ['include' => [[], [$includer, $file]]] as $route => [$settings, $arguments]) {
        $plain = run_php($settings, $arguments);
        foreach (['classic', 'listing', 'json'] as $view) {
            $dumpOnly = $view === 'listing' && $route !== 'include';
            $dumped = run_php($settings + ['vld.view' => $view, 'vld.execute' => (int) !$dumpOnly], $arguments);
            compare_runs("$label, $route, $view", $plain, $dumped);
            echo $route !== 'include' || str_contains($dumped->err, 'INCLUDE_OR_EVAL') ? '' : "$label: no dump\n";
            $runs++;
        }
    }
    $records = decode_json_lines($dumped->err);
    echo "$label: exits $dumped->status; ", implode(' ', array_column($records, 'type')), "\n";
}
echo "$runs runs\n";
?>
--EXPECT--
parse error: exits 255; body error
compile error: exits 255; body error
thrown compile error: exits 255; body error
inheritance error: exits 255; body error
redeclaration: exits 255; body error
warning: exits 0; body body body
missing file: exits 255; body
directory: exits 255; body
72 runs
