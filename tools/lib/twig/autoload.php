<?php

// Stands in for Composer's autoloader in the unpacked source of Twig.

declare(strict_types=1);

require '/usr/share/php/Psr/Container/autoload.php';
require '/usr/share/php/Symfony/Contracts/Deprecation/function.php';

spl_autoload_register(static function (string $class): void {
    $file = __DIR__ . '/' . strtr($class, ['Twig\\Tests\\' => 'tests/', 'Twig\\' => 'src/', '\\' => '/']) . '.php';
    if (is_file($file)) {
        require $file;
    }
});

foreach (glob(__DIR__ . '/src/Resources/*.php') as $file) {
    require_once $file;
}
