--TEST--
vld coverage: a page of recordings in either schema, with or without their source
--SKIPIF--
<?php
extension_loaded('zlib') || die('skip needs zlib');
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

function files_of_page($recording)
{
    coverage($recording, '--no-graphs', '-o', 'page.html');
    preg_match('/id="index">([^<]*)/', file_get_contents('page.html'), $index);
    foreach (explode("\n", trim(gzuncompress(base64_decode($index[1])))) as $line) {
        $file = json_decode($line, true);
        echo isset($file['bodies']) ? "{$file['path']}: " . count($file['bodies']) . " bodies\n" : '';
    }
}

files_of_page(ROOT . '/tests/fixtures/schema1/recording.jsonl');
shop();
record('.', '--source=src', '-o', 'run.jsonl', 'use.php', '1');
files(['counters.jsonl' => implode(preg_grep('/^{"schema":2,"type":"(body|class)"/', file('run.jsonl'), PREG_GREP_INVERT))]);
unlink('src/Cart.php');
files_of_page('run.jsonl');
files_of_page('counters.jsonl');
?>
--EXPECT--
/srv/shop/src/Cart.php: 5 bodies
/srv/shop/use.php: 2 bodies
src/Cart.php: 3 bodies
src/Coupon.php: 2 bodies
src/Cart.php: 3 bodies
src/Coupon.php: 2 bodies
