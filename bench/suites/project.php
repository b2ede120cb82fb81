<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Whole projects, with two workers');
    $vld = static fn (string $proof, string ...$arguments): Command
        => Command::vld([...$arguments, '--suffixes=php', '-j2'], $proof);
    $commandsFor = static fn (string $tree): array => [
        '`vld dump --view=classic`' => $vld(Proof::CLASSIC, 'dump', '--view=classic', $tree),
        '`vld dump`' => $vld(Proof::LISTING, 'dump', $tree),
        '`vld dump --view=json`' => $vld(Proof::JSON, 'dump', '--view=json', $tree),
        '`vld dead`' => $vld(Proof::STATUS_ONLY, 'dead', $tree)->exitingWith(0, 1),
        '`vld diff` with itself' => $vld(Proof::STATUS_ONLY, 'diff', $tree, $tree),
        '`vld diff --optimizer`' => $vld('@@', 'diff', '--optimizer', $tree)->exitingWith(1),
        '`vld report --no-graphs`' => $vld(Proof::PAGE, 'report', '--no-graphs', $tree),
    ];

    $wordpress = Inputs::wordpress();
    $files = Inputs::files($wordpress);
    $list = Inputs::scratch('wordpress.txt');
    file_put_contents($list, implode("\0", $files));
    $commands = $commandsFor($wordpress);
    [$classic, $configured, $phpdbg] = $bench->race(Inputs::describe($wordpress), [
        array_key_first($commands) => reset($commands),
        "The same with this machine's php.ini" => (clone reset($commands))->configured(),
        '`phpdbg -p*`, a process a file' => Command::phpdbg()->under('xargs', '-0', '-n1', '-P2', '-a', $list),
    ] + $commands, 3);
    $bench->atLeast('WordPress: phpdbg against `vld dump --view=classic`', $phpdbg->time() / $classic->time(), 10);
    $bench->atLeast('The same with php.ini for `vld` alone', $phpdbg->time() / $configured->time(), 10);

    $bench->race(Inputs::describe(Inputs::SYMFONY), $commandsFor(Inputs::SYMFONY), 1);

    // The largest files decide the peak, so the tenth holds the largest, and only their number differs.
    usort($files, static fn (string $a, string $b): int => filesize($b) <=> filesize($a));
    $tenth = Inputs::scratch('tenth-' . uniqid());
    mkdir($tenth);
    foreach (array_slice($files, 0, intdiv(count($files), 10)) as $index => $file) {
        copy($file, "$tenth/$index.php");
    }

    $peaksFor = static fn (string $tree): array => array_map(
        static fn (Timing $timing): float => $timing->failure === null
            ? 1024 * (float) strrchr("\n$timing->lastWords", "\n")
            : NAN,
        $bench->measure(array_map(
            static fn (Command $command): Command => $command->under('time', '--format=\n%M'),
            $commandsFor($tree),
        ), 1),
    );
    [$few, $all] = [$peaksFor($tenth), $peaksFor($wordpress)];
    $rows = [];
    foreach ($all as $label => $peak) {
        $rows[] = [$label, Table::bytes($few[$label]), Table::bytes($peak), Table::ratio($peak / $few[$label])];
    }
    Table::print(['Peak memory of the largest process', 'The largest tenth of WordPress', 'All', 'Ratio'], $rows);
    $bench->atMost('WordPress: memory of the classic dump, all against a tenth', reset($all) / reset($few), 1.2);
};
