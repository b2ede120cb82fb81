<?php

// Stands in for Composer's autoloader in the unpacked source of phpdoc-parser.

declare(strict_types=1);

require '/usr/share/php/Doctrine/Common/Annotations/autoload.php';

spl_autoload_register(static function (string $class): void {
    $path = strtr(str_replace('PHPStan\\PhpDocParser\\', '', $class), '\\', '/');
    foreach ([__DIR__ . "/src/$path.php", __DIR__ . "/tests/PHPStan/$path.php"] as $file) {
        if (is_file($file)) {
            require $file;
        }
    }
});
