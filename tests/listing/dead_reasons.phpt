--TEST--
Dead code says why, and filler is not dead source
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$cases = [
    'return; echo 1;',
    'throw $e; echo 1;',
    'exit; echo 1;',
    'foreach ($a as $b) { continue; echo 1; }',
    'if (false) { echo 1; }',
    'if (true) { echo 1; } else { echo 2; }',
    'while (0) { echo 1; }',
    'for (;;) {} echo 1;',
    'try { return; } finally { echo 1; } echo 2;',
    'switch ($a) { case 1: return 1; break; default: return 2; }',
    'return $a ?? throw $e;',
    '$a or exit(1);',
    'do { return; } while (0);',
    'try { return 1; } finally { return 2; }',
    'return match (true) { default => throw $e };',
];
foreach ($cases as $code) {
    $runs = array_filter(Vld\inspect_code($code)[0]['dead_runs'], fn ($run) => !$run['filler']);
    echo str_pad($code, 62), implode('; ', array_column($runs, 'reason')) ?: 'only filler', "\n";
}
?>
--EXPECT--
return; echo 1;                                               after the return on line 1
throw $e; echo 1;                                             after the throw on line 1
exit; echo 1;                                                 after the exit on line 1
foreach ($a as $b) { continue; echo 1; }                      after the break, continue or goto on line 1
if (false) { echo 1; }                                        the condition on line 1 is always false
if (true) { echo 1; } else { echo 2; }                        the condition on line 1 is always true
while (0) { echo 1; }                                         the condition on line 1 is always false
for (;;) {} echo 1;                                           the loop on line 1 never ends
try { return; } finally { echo 1; } echo 2;                   after the return on line 1
switch ($a) { case 1: return 1; break; default: return 2; }   only filler
return $a ?? throw $e;                                        only filler
$a or exit(1);                                                only filler
do { return; } while (0);                                     only filler
try { return 1; } finally { return 2; }                       only filler
return match (true) { default => throw $e };                  only filler
