<?php

/**
 * Usage: php bench/growth.php [SHAPE...]
 *
 * How processor time, memory and output grow from 5,000 to 50,000 of a construct, in each view, under a cap of 1 GiB.
 */

declare(strict_types=1);

namespace Vld\Bench;

require __DIR__ . '/../tests/growth/shapes.inc';
require __DIR__ . '/lib/Growth.php';
require __DIR__ . '/lib/Table.php';

Growth::print(array_slice($argv, 1) ?: array_keys(WIDE_SHAPES));
