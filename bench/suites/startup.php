<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('A tiny script');
    $script = [dirname(__DIR__, 2) . '/examples/demo.php'];
    $printed = 'pass';
    [$bare, $other, $off, $on] = $bench->race(Inputs::describe($script[0]), [
        'Bare PHP' => Command::php([], $script, $printed),
        'Another small extension (ctype)' => Command::php(['extension=ctype'], $script, $printed),
        'Loaded, off' => Command::extension([], $script, $printed),
        '`vld.active=1`' => Command::extension(['vld.active=1'], $script, Proof::CLASSIC),
    ], 201);

    // With enough rounds any cost shows, so a difference counts once it exceeds the floor's own from run to run.
    foreach (['bare PHP' => $bare, 'PHP with ctype' => $other] as $floorName => $floor) {
        $deviations = array_map(static fn (float $time): float => abs($time - $floor->time()), $floor->times);
        $noise = Timing::median($deviations);
        foreach (['loaded and off' => $off, 'dumped' => $on] as $name => $timing) {
            $added = $timing->time() - $floor->time();
            $bench->target(
                "Tiny script, $name, against $floorName",
                sprintf('%+.2f ms', $added),
                sprintf('within its median deviation, %.2f ms', $noise),
                $added <= $noise,
            );
        }
    }
};
