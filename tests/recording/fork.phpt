--TEST--
The child of a fork reports only what it added
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_extension('pcntl');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$code = <<<'PHP'
    function before() {}
    function both($is_child) { if ($is_child) { echo 'child'; } else { echo 'parent'; } }
    before();
    both(false);
    $is_child = pcntl_fork() === 0;
    $is_child || pcntl_wait($status);
    both($is_child);
    PHP;
$run = record('calls,branches,trace', $code, settings_to_load('pcntl') + ['vld.exclude' => '{main}']);
foreach ($run->bodies as $body) {
    echo rtrim("$body[name] $body[calls] " . echoes_of($body)), "\n";
}
$calls = array_filter($run->records, fn ($record) => ($record['event'] ?? '') === 'call');
$counts = array_count_values(array_column($calls, 'name'));
ksort($counts);
echo json_encode($counts), "\n";
?>
--EXPECT--
both 1 +child -parent
before 1
both 2 -child +parent
{"before":1,"both":3}
