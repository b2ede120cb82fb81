<?php

declare(strict_types=1);

// These classes extend PHPUnit's, so they cannot be loaded before PHPUnit asks for them.
spl_autoload_register(static function (string $class): void {
    if ($class === 'Vld\PHPUnit\Driver' || $class === 'Vld\PHPUnit\Unavailable') {
        require __DIR__ . '/' . substr(strrchr($class, '\\'), 1) . '.php';
    }
});
