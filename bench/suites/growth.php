<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Growth');
    passthru(escapeshellarg(PHP_BINARY) . ' -n ' . escapeshellarg(__DIR__ . '/../growth.php'), $status);
    echo "\n";
    if ($status !== 0) {
        $bench->fail("bench/growth.php exited with $status");
    }
};
