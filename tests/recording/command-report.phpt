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
require __DIR__ . '/../report/functions.inc';

files([
    'src/Cart.php' => '<?php class Cart { function fee($n) { return $n > 9 ? 0 : 5; } function unused() { f(); } }',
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

[$file] = indexedFiles(file_get_contents('report.html'));
foreach ($file['bodies'] as $body) {
    echo "$file[path] $body[name] $body[calls] ", json_encode($body['coverage']), "\n";
}
echo 'left behind: ', json_encode(glob('tmp/*')), "\n";
?>
--EXPECT--
Tests: 2, Assertions: 2, Failures: 1.
[1]
src/Cart.php Cart::fee 2 {"lines":{"covered":1,"total":1},"branches":{"covered":1,"total":2}}
src/Cart.php Cart::unused 0 {"lines":{"covered":0,"total":1},"branches":{"covered":0,"total":0}}
left behind: []
