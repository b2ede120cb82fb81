<?php

declare(strict_types=1);

namespace Vld\Bench;

$defaultSuites = [
    'dump', 'program', 'startup', 'views', 'project', 'diff', 'hints', 'audit', 'record', 'coverage', 'features',
    'growth',
];

spl_autoload_register(static function (string $class): void {
    require __DIR__ . '/lib/' . substr($class, strlen(__NAMESPACE__) + 1) . '.php';
});

$rounds = null;
$suites = [];
foreach (array_slice($argv, 1) as $argument) {
    if (preg_match('/^--rounds=([1-9]\d*)$/', $argument, $match)) {
        $rounds = (int) $match[1];
    } elseif (in_array($argument, [...$defaultSuites, 'report'], true)) {
        $suites[] = $argument;
    } else {
        fwrite(STDERR, "bench/run: '$argument' is neither a suite nor --rounds=N: see bench/run --help\n");
        exit(2);
    }
}

$bench = new Bench($rounds);
$bench->introduce();
foreach (array_unique($suites ?: $defaultSuites) as $suite) {
    (require __DIR__ . "/suites/$suite.php")($bench);
}
exit($bench->conclude());
