<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('The diff');
    $diff = static fn (string $proof, string ...$arguments): Command
        => Command::vld(['diff', ...$arguments], $proof)->exitingWith(1);

    foreach ([Inputs::adminer(), Inputs::TCPDF] as $file) {
        [$lint, $optimizer] = $bench->race(Inputs::describe($file), [
            '`php -l`' => Command::lint($file),
            '`vld diff --optimizer`' => $diff('@@', '--optimizer', $file),
            '`vld diff --passes`' => $diff('=== Pass 7', '--passes', $file),
        ], 11);
        if ($file === Inputs::adminer()) {
            $ratio = $optimizer->time() / $lint->time();
            $bench->atMost('adminer.php: `vld diff --optimizer` against `php -l`', $ratio, 7);
        }
    }

    // Each copy has a namespace of its own, so that the class can be declared again.
    $copies = Inputs::scratch('ten-tcpdf.php');
    $code = substr((string) file_get_contents(Inputs::TCPDF), strlen('<?php'));
    $copy = static fn (int $number): string => "namespace N$number; $code";
    file_put_contents($copies, ['<?php ', ...array_map($copy, range(1, 10))]);
    [$large] = array_values($bench->measure(['ten' => $diff('@@', '--optimizer', $copies)->weighed()], 1));
    $bench->target(
        'Ten copies of tcpdf.php: `vld diff --optimizer`',
        Table::bytes($large->peak()) . ', ' . Table::time($large->time()),
        'at most 1 GiB',
        $large->peak() <= 1 << 30,
    );
};
