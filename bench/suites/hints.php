<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Hints and explanations');
    $race = static fn (string $subject, string $path, int $rounds): array => $bench->race($subject, [
        '`vld hints`' => Command::vld(['hints', '--suffixes=php', '-j2', $path], ': ')->exitingWith(1),
        '`vld dump --stage=optimized`'
            => Command::vld(['dump', '--stage=optimized', '--suffixes=php', '-j2', $path], Proof::LISTING),
    ], $rounds);

    [$hints, $dump] = $race(Inputs::describe(Inputs::SYMFONY), Inputs::SYMFONY, 5);
    $bench->atMost('Symfony: `vld hints` against `vld dump --stage=optimized`', $hints->time() / $dump->time(), 3);
    $race(Inputs::describe(Inputs::wordpress()), Inputs::wordpress(), 3);

    // Symfony has its backslashes already, so these show the cost of the hints themselves.
    $times = [];
    foreach ([5_000, 50_000] as $count) {
        $file = Inputs::scratch("hints-$count.php");
        $function = 'function f%d($a) { try { while (count($a) > PHP_INT_SIZE) { g(strlen($a)); } } finally {} }';
        $functions = array_map(static fn (int $number): string => sprintf($function, $number), range(1, $count / 4));
        file_put_contents($file, "<?php namespace App;\n" . implode("\n", $functions));
        $times[] = $race('One file with ' . number_format($count) . ' hints', $file, 3)[0]->time();
    }
    $bench->atMost('`vld hints`: ten times the hints', $times[1] / $times[0], 12);

    $bench->race('Opcodes', [
        '`vld explain`' => Command::vld(['explain'], 'FE_RESET_R'),
        '`vld explain FE_RESET_R`' => Command::vld(['explain', 'FE_RESET_R'], '= FE_RESET_R'),
    ], 10);
};
