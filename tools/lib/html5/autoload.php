<?php

// Stands in for Composer's autoloader in the unpacked source of HTML5-PHP.

declare(strict_types=1);

spl_autoload_register(static function (string $class): void {
    $folders = ['Masterminds\\HTML5\\Tests\\' => 'test/HTML5/', 'Masterminds\\' => 'src/', '\\' => '/'];
    $file = __DIR__ . '/' . strtr($class, $folders) . '.php';
    if (is_file($file)) {
        require $file;
    }
});
