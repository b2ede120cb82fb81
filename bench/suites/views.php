<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Views and PHP functions');
    $dump = static fn (string $proof, string ...$settings): Command
        => Command::extension(['vld.active=1', ...$settings], ['-l', Inputs::TCPDF], $proof);
    $inspect = [Command::program('call'), 'inspect_file', Inputs::TCPDF];

    [$lint, $listing, $json, $inspected] = $bench->race(Inputs::describe(Inputs::TCPDF), [
        '`php -l`' => Command::lint(Inputs::TCPDF),
        'Listing' => $dump(Proof::LISTING, 'vld.view=listing'),
        'JSON' => $dump(Proof::JSON, 'vld.view=json'),
        '`inspect_file()` within 128M' => Command::extension(['memory_limit=128M'], $inspect, Proof::PROGRAM),
        'Classic' => $dump(Proof::CLASSIC),
        'Classic and the graph' => $dump(Proof::DOT, 'vld.save_paths=1', 'vld.save_dir=.')->writing('paths.dot'),
        'Listing of one method' => $dump(Proof::LISTING, 'vld.view=listing', 'vld.only=TCPDF::AddPage'),
    ], 21);

    $bench->atMost('tcpdf.php: listing against `php -l`', $listing->time() / $lint->time(), 2);
    $bench->atMost('tcpdf.php: JSON against `php -l`', $json->time() / $lint->time(), 2);
    $bench->atMost('tcpdf.php: `inspect_file()` against `php -l`', $inspected->time() / $lint->time(), 4);
};
