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

    foreach ([Inputs::adminer(), Inputs::wordpress() . '/wp-includes/class-wp-xmlrpc-server.php'] as $file) {
        $render = [Command::program('call'), 'render_file', $file, json_encode(['view' => 'json'])];
        [$lint, $json, $rendered] = $bench->race(Inputs::describe($file), [
            '`php -l`' => Command::lint($file),
            'JSON' => Command::extension(['vld.view=json'], ['-l', $file], Proof::JSON),
            'JSON by `render_file()`' => Command::extension([], $render, Proof::JSON),
        ], 21);
        $bench->atMost(basename($file) . ': JSON against `php -l`', $json->time() / $lint->time(), 1.8);
        $bench->atMost(basename($file) . ': `render_file()` against `php -l`', $rendered->time() / $lint->time(), 2.3);
    }

    $opcache = ['zend_extension=opcache', 'opcache.enable_cli=1', 'opcache.file_update_protection=0'];
    $engineTypes = [...$opcache, 'opcache.opt_debug_level=0x400000'];
    [, $engine, $types] = $bench->race('Types of ' . Inputs::describe(Inputs::TCPDF), [
        'Optimizing alone' => Command::php($opcache, ['-l', Inputs::TCPDF], Proof::STATUS_ONLY),
        "OPcache's dump with types" => Command::php($engineTypes, ['-l', Inputs::TCPDF], Proof::ENGINE_DUMP),
        'Optimized listing with types' => $dump(Proof::TYPES, 'vld.types=1', 'vld.stage=optimized'),
        'Compiled listing with types' => $dump(Proof::TYPES, 'vld.types=1'),
        'Optimized listing' => $dump(Proof::LISTING, 'vld.view=listing', 'vld.stage=optimized'),
    ], 11);
    $bench->atLeast("tcpdf.php: speed of types against OPcache's dump", $engine->time() / $types->time(), 4);
};
