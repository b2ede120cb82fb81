<?php

require __DIR__ . '/../cli/cli.inc';

/** A small project: the one of the manual. Its use.php adds as many items as its first argument says. */
function shop($folder = '.')
{
    files([
        "$folder/src/Cart.php" => <<<'PHP'
            <?php

            namespace Shop;

            final class Cart
            {
                private array $items = [];

                public function add(string $sku, int $count): void
                {
                    if ($count < 1) {
                        throw new \RangeException('too few');
                    }
                    $this->items[$sku] = $count;
                }

                public function clear(): void
                {
                    $this->items = [];
                }
            }
            PHP,
        "$folder/src/Coupon.php" => <<<'PHP'
            <?php
            function discount(string $code): int
            {
                return $code === 'HALF' ? 50 : 0;
            }
            PHP,
        "$folder/use.php" => <<<'PHP'
            <?php
            require __DIR__ . '/src/Cart.php';
            try {
                (new Shop\Cart())->add('a', (int) $argv[1]);
            } catch (RangeException) {
            }
            PHP,
    ]);
}

/** Runs `vld run` in a folder. It must succeed, and say nothing. */
function record($folder, ...$words)
{
    $here = getcwd();
    chdir($folder);
    [$out, $err, $status] = vld(['run', ...$words]);
    chdir($here);
    echo $err, $status === 0 ? '' : "{$out}[$status]\n";
}

/** The output of `vld coverage`. Anything else that it says is printed. */
function coverage(...$words)
{
    [$out, $err, $status] = vld(['coverage', ...$words], ['env' => ['SOURCE_DATE_EPOCH' => '1700000000']]);
    echo $err, $status === 0 ? '' : "[$status]\n";
    return $out;
}

function records($jsonLines, $type)
{
    $records = array_map(fn ($line) => json_decode($line, true), explode("\n", trim($jsonLines)));
    return array_values(array_filter($records, fn ($record) => $record['type'] === $type));
}

/** Prints both texts only if they differ. */
function same($what, $expected, $actual)
{
    echo $what, $expected === $actual && $expected ? ": same\n" : ":\n" . print_r([$expected, $actual], true);
}

/** Runs another program in the scratch folder, and returns its stdout and stderr. */
function tool($command, $environment = [])
{
    $streams = [1 => ['pipe', 'w'], 2 => ['redirect', 1]];
    $process = proc_open($command, $streams, $pipes, getcwd(), $environment + getenv());
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $output . ($status === 0 ? '' : "[$status]\n");
}

/** The counts in LCOV, by file and line. */
function lcovLines($lcov)
{
    $files = [];
    foreach (explode("\n", $lcov) as $line) {
        [$kind, $value] = explode(':', $line, 2) + [1 => ''];
        if ($kind === 'SF') {
            $file = $value;
        } elseif ($kind === 'DA') {
            [$number, $count] = explode(',', $value);
            $files[$file][(int) $number] = (int) $count;
        }
    }
    return $files;
}

/** The shop with two suites for PHPUnit, which together cover all of it. */
function phpunitShop($folder, $configuration = '')
{
    shop($folder);
    files([
        "$folder/vendor/bin/phpunit" => '<?php require ' . var_export(getenv('VLD_PHPUNIT'), true) . ';',
        "$folder/vendor/autoload.php" => <<<'PHP'
            <?php
            require_once __DIR__ . '/../src/Cart.php';
            require_once __DIR__ . '/../src/Coupon.php';

            PHP,
        "$folder/phpunit.xml" => <<<XML
            <phpunit bootstrap="vendor/autoload.php" recordTestRunHistory="false">
              <testsuites>
                <testsuite name="cart"><file>tests/CartTest.php</file></testsuite>
                <testsuite name="coupon"><file>tests/CouponTest.php</file></testsuite>
              </testsuites>
              <source><include><directory>src</directory></include></source>
              $configuration
            </phpunit>
            XML,
        "$folder/tests/CartTest.php" => <<<'PHP'
            <?php
            #[PHPUnit\Framework\Attributes\CoversClass(Shop\Cart::class)]
            final class CartTest extends PHPUnit\Framework\TestCase
            {
                public function testAdds(): void
                {
                    $this->assertNull((new Shop\Cart())->add('a', 1 + discount('')));
                }
                public function testClears(): void
                {
                    $cart = new Shop\Cart();
                    $cart->add('a', 1);
                    $this->assertNull($cart->clear());
                }
                #[PHPUnit\Framework\Attributes\RunInSeparateProcess]
                public function testRefuses(): void
                {
                    $this->expectException(RangeException::class);
                    (new Shop\Cart())->add('a', 0);
                }
            }
            PHP,
        "$folder/tests/CouponTest.php" => <<<'PHP'
            <?php
            #[PHPUnit\Framework\Attributes\CoversFunction('discount')]
            final class CouponTest extends PHPUnit\Framework\TestCase
            {
                public function testDiscounts(): void
                {
                    (new Shop\Cart())->clear();
                    $this->assertSame([50, 0], [discount('HALF'), discount('NONE')]);
                }
            }
            PHP,
    ]);
}
