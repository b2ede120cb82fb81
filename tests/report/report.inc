<?php

// Each test runs in a scratch folder that holds cart.php.

require __DIR__ . '/../cli/cli.inc';
require __DIR__ . '/browser.inc';
require __DIR__ . '/chromium.inc';
require __DIR__ . '/firefox.inc';
require __DIR__ . '/functions.inc';

copy(__DIR__ . '/../fixtures/report/cart.php', 'cart.php');
