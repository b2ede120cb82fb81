<?php

PHP_VERSION_ID >= 80400 || die('skip needs PHP 8.4, for PHPUnit 13');
is_file((string) getenv('VLD_PHPUNIT')) || die('skip needs PHPUnit 13: run tools/install test');
// PHPUnit runs with its php.ini, which this test does not have.
shell_exec(escapeshellarg(PHP_BINARY) . ' -m | grep -x dom') || die('skip needs the dom extension');
