<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('The classic dump of a large file');
    $opcacheDump = [
        'zend_extension=opcache', 'opcache.enable_cli=1', 'opcache.file_update_protection=0',
        'opcache.opt_debug_level=0x10000',
    ];
    $files = [
        Inputs::TCPDF,
        Inputs::adminer(),
        Inputs::wordpress() . '/wp-includes/formatting.php',
        '/usr/share/php/PhpParser/Parser/Php7.php',
    ];
    foreach ($files as $file) {
        [$lint, $dump, , $phpdbg, $opcache] = $bench->race(Inputs::describe($file), [
            '`php -l`' => Command::lint($file),
            '`vld.active=1`, `-l`' => Command::extension(['vld.active=1'], ['-l', $file], Proof::CLASSIC),
            '`vld.execute=0`' => Command::extension(['vld.execute=0'], [$file], Proof::CLASSIC),
            '`phpdbg -p*`' => Command::phpdbg($file),
            "OPcache's dump, `-l`" => Command::php($opcacheDump, ['-l', $file], Proof::ENGINE_DUMP),
        ], 31);

        $name = basename($file);
        $added = $dump->time() - $lint->time();
        $addedByPeer = min($phpdbg->time(), $opcache->time()) - $lint->time();
        $bench->atMost("$name: dump against `php -l`", $dump->time() / $lint->time(), 1.4);
        $bench->target(
            "$name: time added to `php -l`, against the fastest peer's",
            sprintf('1/%.1f (%.1f of %.1f ms)', fdiv($addedByPeer, max($added, 0)), $added, $addedByPeer),
            'at most 1/12',
            $added <= $addedByPeer / 12,
        );
    }
};
