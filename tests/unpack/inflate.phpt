--TEST--
A small input that inflates to gigabytes, or to code that would need them, is refused under a cap of 1 GiB
--SKIPIF--
<?php
extension_loaded('zlib') || die('skip needs zlib');
PHP_OS_FAMILY === 'Linux' || die('skip needs ulimit');
getenv('USE_ZEND_ALLOC') === '0' && die('skip a memory checker needs more address space');
?>
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

// A block that starts afresh can be repeated, so two gigabytes need not be compressed.
$block = deflate_add(deflate_init(ZLIB_ENCODING_RAW), str_repeat('a', 1 << 20), ZLIB_FULL_FLUSH);
$data = base64_encode(gzdeflate(str_repeat($block, 2048) . gzdeflate('')));

foreach (
    [
        "eval(gzinflate(gzinflate(base64_decode('$data'))));",
        "eval(gzinflate(gzinflate(base64_decode('$data')), 1 << 30));",
        'eval(gzinflate("broken"));',
        'eval(str_repeat("\$a=1;", 12000000));',
        'for (;;) { $all[] = str_repeat("a", 1 << 20); }',
    ] as $code
) {
    $command = [PHP_BINARY, '-n', __DIR__ . '/../../bin/vld', 'unpack', '-o', '/dev/null', '-r', $code];
    $result = run(['sh', '-c', 'ulimit -v 1048576; exec "$@"', 'sh', ...$command]);
    echo $result->status, ' ', $result->err;
}
?>
--EXPECTF--
1 vld: Command line code:1: eval gets an unknown value: a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
1 vld: Command line code:1: eval gets an unknown value: a value would be past the limit of 64 MiB, or of 32 nested arrays (line 1)
1 vld: Command line code:1: eval gets an unknown value: PHP warns "gzinflate(): data error" (line 1)
1 vld: layer 1:1: it does not compile: the compiler needs more memory than the limit allows
1 vld: Command line code:1: stopped at a limit: the values need more than 512 MiB
