--TEST--
vld run: the report of a PHPUnit run
--SKIPIF--
<?php
require __DIR__ . '/../report/skip.inc';
is_file('/usr/bin/phpunit') || exit('skip needs PHPUnit');
str_contains(shell_exec(escapeshellarg(PHP_BINARY) . ' /usr/bin/phpunit --version 2>&1') ?? '', 'by Sebastian')
    || exit('skip this PHP cannot run PHPUnit');
?>
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

files([
    'src/Cart.php' => '<?php class Cart { function fee($n) { return $n > 9 ? 0 : 5; } function unused() {} }',
    'tests/CartTest.php' => '<?php require __DIR__ . "/../src/Cart.php";
        class CartTest extends PHPUnit\Framework\TestCase {
            function testSmall() { $this->assertSame(5, (new Cart())->fee(1)); }
            function testWrong() { $this->assertSame(6, (new Cart())->fee(2)); }
        }',
    'tmp/.keep' => '',
]);
$words = ['run', '--only=Cart::*', '-o', 'report.html', '/usr/bin/phpunit', '--do-not-cache-result', 'tests'];
[$out, , $status] = vld($words, ['php' => [], 'env' => ['TMPDIR' => getcwd() . '/tmp']]);
echo strstr($out, 'Tests: '), "[$status]\n";

preg_match('/id="index">([^<]*)/', file_get_contents('report.html'), $match);
$file = json_decode(gzuncompress(base64_decode($match[1])), true);
foreach ($file['bodies'] as $body) {
    echo "$file[path] $body[name] $body[calls] ", json_encode($body['coverage']), "\n";
}
echo 'left behind: ', json_encode(glob('tmp/*')), "\n";
?>
--EXPECT--
Tests: 2, Assertions: 2, Failures: 1.
[1]
src/Cart.php Cart::fee 2 {"ran":3,"missed":1,"dead":0,"taken":1,"branches":2}
src/Cart.php Cart::unused 0 {"ran":0,"missed":1,"dead":0,"taken":0,"branches":0}
left behind: []
