--TEST--
A cache hit in shared memory is dumped like the first compile, with its source, under the JIT too
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
need_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

scratch_file('library.php', '<?php
function sum(int $limit) {
    for ($i = $sum = 0; $i < $limit; $i++) { $sum += $i; }
    return $sum;
}
class Base { function base() {} }
class Derived extends ArrayObject { function derived() { return fn () => 1; } }');
scratch_file('child.php', '<?php class Child extends Base { function child() {} }');
scratch_file('index.php', '<?php require "library.php"; require "child.php";
    for ($i = 0; $i < 200; $i++) { $sum = sum(1000); }
    $status = opcache_get_status(false);
    echo $sum, " ", $status["opcache_statistics"]["hits"], " ", json_encode($status["jit"]["on"] ?? true);');

$companies = [guarded_opcache_settings() + ['opcache.jit' => 'off'], jit_settings('function'), jit_settings('tracing')];
foreach ($companies as $case => $company) {
    $settings = ['vld.view' => 'listing', 'vld.handlers' => 1, 'vld.output' => "dump.$case.%r"];
    $server = new Server('CLI', $company + $settings);
    echo $server->get('index.php'), ', ', $server->get('index.php'), "\n";
    [$cold, $hit] = array_map('file_get_contents', glob(scratch_directory() . "/dump.$case.*"));

    // An op that the JIT has taken over no longer shows which type its handler was specialised for.
    $unspecialised = fn ($dump) => preg_replace('/ +\S*\d+ ZEND_\w+.*/', '', $dump);
    echo $cold === $hit || ($case > 0 && $unspecialised($cold) === $unspecialised($hit)) ? '' : "$cold\n$hit";
    $ops = array_sum(preg_match_all('/^  (\d+) ops?,/m', $hit, $counts) ? $counts[1] : []);
    echo count($counts[1]), ' bodies, ', json_encode(preg_match_all('/ZEND_\w+/', $hit) === $ops), "\n";
    echo implode("\n", preg_grep('/^ +4 \|     return/', explode("\n", $hit))), "\n";
}
?>
--EXPECT--
499500 0 false, 499500 3 false
8 bodies, true
    4 |     return $sum;
499500 0 true, 499500 3 true
8 bodies, true
    4 |     return $sum;
499500 0 true, 499500 3 true
8 bodies, true
    4 |     return $sum;
