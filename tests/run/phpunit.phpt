--TEST--
vld run counts a PHPUnit test that runs in a separate process
--SKIPIF--
<?php
if (PHP_VERSION_ID >= 80400) {
    require __DIR__ . '/../coverage/need-phpunit.inc';
    exit;
}
is_file('/usr/bin/phpunit') || exit('skip needs PHPUnit');
str_contains(shell_exec(escapeshellarg(PHP_BINARY) . ' /usr/bin/phpunit --version 2>&1') ?? '', 'by Sebastian')
    || exit('skip this PHP cannot run PHPUnit');
?>
--FILE--
<?php
require __DIR__ . '/run.inc';

files([
    'src/choose.php' => CHOICES,
    'tests/ChooseTest.php' => '<?php require_once __DIR__ . "/../src/choose.php";
        class ChooseTest extends PHPUnit\Framework\TestCase {
            function testHere() { $this->assertSame("three", choose(3)); }
            /** @runInSeparateProcess */
            #[PHPUnit\Framework\Attributes\RunInSeparateProcess]
            function testApart() { $this->assertSame("five", choose(5)); }
        }',
]);
// From PHP 8.4 on, the deprecations in Debian 12's PHPUnit 9 fail every isolated test.
$phpunit = PHP_VERSION_ID >= 80400 ? getenv('VLD_PHPUNIT') : '/usr/bin/phpunit';
$words = ['run', '--source=src', '-o', 'lcov.info', $phpunit, 'tests'];
[$out, $errors, $status] = vld($words, ['php' => []]);
echo strstr($out, 'OK '), $errors, "[$status]\n";
showLines('lcov.info');
?>
--EXPECT--
OK (2 tests, 2 assertions)
[0]
src/choose.php: ran [2,3,5], missed [4,6]
