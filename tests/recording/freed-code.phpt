--TEST--
Results outlive the code, whose addresses are used again
--FILE--
<?php
require __DIR__ . '/recording.inc';

scratch_file('template.php', '<?php if ($n % 2) { echo "odd"; } else { echo "even"; }');
scratch_file('excluded.php', '<?php if ($n > 9) { echo "x"; } else { echo "y"; }');
scratch_file('once.php', '<?php if ($n < 9) { echo "small"; } else { echo "large"; }');
scratch_file('class.php', '<?php class Declared {}');
$code = <<<'PHP'
    for ($n = 0; $n < 3; $n++) {
        eval("(function (\$a$n = ['k$n' => 'v$n']) { if ($n + count(\$a$n) > 2) { echo 'e$n'; } })();");
        require __DIR__ . '/template.php';
    }
    require __DIR__ . '/once.php';
    require __DIR__ . '/excluded.php';
    require __DIR__ . '/class.php';
    PHP;
$run = record('calls,branches', $code, ['vld.exclude' => 'excluded.php']);
foreach ($run->bodies as $body) {
    $parameters = strstr($body['signature'], '($a') ?: basename(strtok($body['file'], '('));
    $ran = array_sum(array_column($body['blocks'], 'ran'));
    echo rtrim("$parameters: $body[calls], $ran ran " . echoes_of($body)), "\n";
}

// With OPcache loaded and off, fewer strings are interned.
$other = record('calls,branches', $code, ['vld.exclude' => 'excluded.php', 'opcache.enable_cli' => 0] + (opcache_settings() ?? []));
var_dump($other->bodies === $run->bodies);
?>
--EXPECT--
main.php: 1, 4 ran
main.php: 1, 1 ran
($a0 = [/* 1 */ "k0" => "v0"]): 1, 2 ran -e0
template.php: 3, 4 ran +odd +even
main.php: 1, 1 ran
($a1 = [/* 1 */ "k1" => "v1"]): 1, 2 ran -e1
main.php: 1, 1 ran
($a2 = [/* 1 */ "k2" => "v2"]): 1, 3 ran +e2
once.php: 1, 3 ran +small -large
class.php: 1, 1 ran
bool(true)
