<?php

declare(strict_types=1);

require __DIR__ . '/../autoload.php';

echo "\n", base64_encode(serialize(Vld\Cli\Worker\Php::current()));
