<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('A real program');
    [$plain, , $dumped] = $bench->race(Reprint::SUBJECT, [
        'Plain' => Reprint::plain(),
        'Loaded, off' => Reprint::withExtension([], Proof::PROGRAM),
        '`vld.active=1`' => Reprint::withExtension(['vld.active=1'], Proof::CLASSIC),
    ], 7);
    $bench->atMost('PHP-Parser with `vld.active=1` against its plain run', $dumped->time() / $plain->time(), 1.3);
};
