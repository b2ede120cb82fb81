<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('The report');
    $commandsFor = static fn (string $path): array => [
        '`vld report --no-graphs`' => Command::vld(['report', '--no-graphs', '-j2', $path], Proof::PAGE),
        '`vld report`' => Command::vld(['report', '-j2', $path], Proof::PAGE),
    ];
    Matrix::run($bench, $commandsFor, 3);
    $bench->race(Inputs::describe(Inputs::wordpress()), $commandsFor(Inputs::wordpress()), 1);
};
