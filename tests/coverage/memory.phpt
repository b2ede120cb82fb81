--TEST--
vld coverage: memory follows the size of the code, and not the number of requests
--SKIPIF--
<?php
require __DIR__ . '/../support/company.inc';
need_zend_allocator();
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop();
record('.', '--record=counts', '-o', 'one.jsonl', 'use.php', '1');
files(['peak.php' => '<?php register_shutdown_function(fn () => fwrite(STDERR, (string) memory_get_peak_usage()));']);
$request = file_get_contents('one.jsonl');
$peaks = [];
foreach ([1000, 10000] as $requests) {
    // No two requests have the same counters, so that none can be counted as a repeat.
    $log = fopen('requests.jsonl', 'w');
    for ($i = 1; $i <= $requests; $i++) {
        fwrite($log, str_replace('"lines":[1,0,1]', "\"lines\":[$i,0,1]", $request));
    }
    fclose($log);
    [$lcov, $peak] = vld(['coverage', 'requests.jsonl', '--view=lcov'], ['php' => ['-n', '-dauto_prepend_file=peak.php']]);
    echo json_encode(lcovLines($lcov)['src/Cart.php']), "\n";
    $peaks[] = (int) $peak;
}
var_dump($peaks[0] > 0, $peaks[1] < 1.05 * $peaks[0]);
?>
--EXPECT--
{"11":500500,"12":0,"14":1000,"19":0}
{"11":50005000,"12":0,"14":10000,"19":0}
bool(true)
bool(true)
