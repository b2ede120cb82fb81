<?php

declare(strict_types=1);

require __DIR__ . '/../autoload.php';

Vld\Cli\Worker\Server::serve(new Vld\Cli\Worker\Channel(STDIN, STDOUT));
