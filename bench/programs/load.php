<?php

declare(strict_types=1);

// Usage: load.php PATH. Loads a file, or every file of a Debian library that has an Autoload.php.

require __DIR__ . '/../lib/Inputs.php';

if (is_dir($argv[1])) {
    require "$argv[1]/Autoload.php";
}
foreach (Vld\Bench\Inputs::files($argv[1]) as $file) {
    require_once $file;
}
echo "Finished\n";
