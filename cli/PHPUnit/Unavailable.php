<?php

declare(strict_types=1);

namespace Vld\PHPUnit;

/** PHPUnit shows an exception of this kind as a warning, and runs the tests without coverage. */
final class Unavailable extends \RuntimeException implements \SebastianBergmann\CodeCoverage\Exception
{
}
