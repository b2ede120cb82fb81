--TEST--
PHPUnit 13 takes us as its driver
--SKIPIF--
<?php
require __DIR__ . '/need-phpunit.inc';
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

phpunitShop('.', '<coverage driver="Vld\PHPUnit\Driver"/>');
$configured = ['php' => [], 'env' => ['TMPDIR' => getcwd()]];
$phpunit = fn (...$words) => vld(['run', '--record=manual', 'vendor/bin/phpunit', ...$words], $configured);
$totals = fn ($text) => implode(preg_grep('/^(OK|Tests:|Runtime|\d\) |  (Lines|Branches):)/', preg_split('/^/m', $text)));
$clover = function () {
    preg_match_all('/<file name=".*?(\w+\.php)"|<line num="(\d+)" type="stmt" count="(\d+)"/', file_get_contents('clover.xml'), $found, PREG_SET_ORDER);
    return implode(' ', array_map(fn ($match) => $match[1] ?: "$match[2]:$match[3]", $found)) . "\n";
};
$try = function ($title, ...$words) use ($phpunit, $totals, $clover) {
    [$out, $err, $status] = $phpunit('--coverage-text', '--only-summary-for-coverage-text', '--coverage-clover=clover.xml', ...$words);
    echo "$title:\n", preg_replace('/PHP \S+ with vld \S+/', 'PHP with vld', $totals($out)), $err, $clover(), $status ? "[$status]\n" : '';
};
$try('Lines', '--coverage-xml=xml');
preg_match_all('/<line nr="(\d+)">|covered by="(.*?)"/', file_get_contents('xml/Cart.php.xml'), $found, PREG_SET_ORDER);
echo implode(' ', array_map(fn ($match) => $match[2] ?? "$match[1]:", $found)), "\n";
$try('Branches', '--branch-coverage', '--coverage-html=html');
echo is_file('html/Cart.php_branch.html') ? "a page of branches\n" : "no page\n";
$try('Code that never ran counts', '--branch-coverage', '--filter=testAdds');
$try('A test in its own process', '--branch-coverage', '--filter=testRefuses');
$try('Each test in its own process', '--branch-coverage', '--process-isolation');
$try('CoversFunction hides what the test runs in Cart', '--branch-coverage', '--testsuite=coupon');

files([
    'src/Sku.php' => "<?php\nfinal class Sku\n{\n    public function __construct(public string \$code)\n    {\n    }\n}",
    'SkuTest.php' => '<?php require "src/Sku.php"; final class SkuTest extends PHPUnit\Framework\TestCase {
        public function testKeeps(): void { $this->assertSame("a", (new Sku("a"))->code); } }',
]);
$try('An empty constructor', 'SkuTest.php');
unlink('src/Sku.php');

echo "Without the command:\n";
$extension = getenv('VLD_EXTENSION') ?: ROOT . '/modules/vld.so';
files(['ini/vld.ini' => "extension=$extension\nvld.record=manual\n"]);
file_put_contents('vendor/autoload.php', "require '" . ROOT . "/cli/PHPUnit/autoload.php';\n", FILE_APPEND);
$plain = [PHP_BINARY, 'vendor/bin/phpunit', '--branch-coverage', '--coverage-text', '--only-summary-for-coverage-text'];
echo strstr($totals(tool($plain, ['PHP_INI_SCAN_DIR' => ':' . getcwd() . '/ini', 'TMPDIR' => getcwd()])), 'OK');

echo "Without the setting:\n", strstr($totals(tool($plain, ['TMPDIR' => getcwd()])), '1)');
?>
--EXPECT--
Lines:
Runtime:       PHP with vld
OK (4 tests, 4 assertions)
  Lines:    100.00% (5/5)
Cart.php 11:3 12:1 14:2 19:1 Coupon.php 4:1
11: CartTest::testAdds CartTest::testClears CartTest::testRefuses 12: CartTest::testRefuses 14: CartTest::testAdds CartTest::testClears 19: CartTest::testClears
Branches:
Runtime:       PHP with vld
OK (4 tests, 4 assertions)
  Branches: 100.00% (4/4)
  Lines:    100.00% (5/5)
Cart.php 11:3 12:1 14:2 19:1 Coupon.php 4:1
a page of branches
Code that never ran counts:
Runtime:       PHP with vld
OK (1 test, 1 assertion)
  Branches:  25.00% (1/4)
  Lines:     40.00% (2/5)
Cart.php 11:1 12:0 14:1 19:0 Coupon.php 4:0
A test in its own process:
Runtime:       PHP with vld
OK (1 test, 1 assertion)
  Branches:  50.00% (1/2)
  Lines:     40.00% (2/5)
Cart.php 11:1 12:1 14:0 19:0 Coupon.php 4:0
Each test in its own process:
Runtime:       PHP with vld
OK (4 tests, 4 assertions)
  Branches: 100.00% (4/4)
  Lines:    100.00% (5/5)
Cart.php 11:3 12:1 14:2 19:1 Coupon.php 4:1
CoversFunction hides what the test runs in Cart:
Runtime:       PHP with vld
OK (1 test, 1 assertion)
  Branches:  50.00% (2/4)
  Lines:     20.00% (1/5)
Cart.php 11:0 12:0 14:0 19:0 Coupon.php 4:1
An empty constructor:
Runtime:       PHP with vld
OK (1 test, 1 assertion)
  Lines:     16.66% (1/6)
Cart.php 11:0 12:0 14:0 19:0 Coupon.php 4:0 Sku.php 6:1
Without the command:
OK (4 tests, 4 assertions)
  Branches: 100.00% (4/4)
  Lines:    100.00% (5/5)
Without the setting:
1) The vld driver needs the extension with vld.record=manual. Run: vld run --record=manual phpunit
