--TEST--
Code that OPcache optimises and cannot store is labelled as what it is
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

for ($n = 0; $n < 400; $n++) {
    scratch_file("part$n.php", "<?php function f$n() { \$a = 1; return \$a + 1; }");
}
$main = scratch_file('main.php', <<<'PHP'
    <?php
    for ($n = 0; $n < 400; $n++) {
        require __DIR__ . "/part$n.php";
        echo json_encode(Vld\inspect_function("f$n")[0]), "\n";
    }
    echo json_encode(['full' => opcache_get_status(false)['cache_full']]), "\n";
    PHP);

/** The optimizer leaves one op of these functions. */
function count_mislabelled($json)
{
    $bodies = bodies_of(decode_json_lines($json));
    $wrong = array_filter($bodies, fn ($body) => (count($body['ops']) === 1) !== ($body['stage'] === 'optimized'));

    return count($wrong) . ' of ' . count($bodies);
}

$settings = opcache_settings() + ['opcache.max_accelerated_files' => 200, 'vld.view' => 'json', 'vld.only' => 'f*'];
foreach (['', 'compiled'] as $stage) {
    $result = run_php($settings + ['vld.stage' => $stage], [$main]);
    echo 'dumped: ', count_mislabelled($result->err), ', inspected: ', count_mislabelled($result->out), ', ';
    echo 'any optimized: ', json_encode(str_contains($result->err, '"optimized"')), ', ', strrchr($result->out, '{');
}
?>
--EXPECT--
dumped: 0 of 400, inspected: 0 of 400, any optimized: true, {"full":true}
dumped: 0 of 400, inspected: 0 of 400, any optimized: false, {"full":true}
