<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Whole projects, with two workers');
    $vld = static fn (string $proof, string ...$arguments): Command
        => Command::vld([...$arguments, '--suffixes=php', '-j2'], $proof);
    $classicFor = static fn (string $tree): Command => $vld(Proof::CLASSIC, 'dump', '--view=classic', $tree);
    $commandsFor = static fn (string $tree): array => [
        '`vld dump --view=classic`' => $classicFor($tree),
        '`vld dump`' => $vld(Proof::LISTING, 'dump', $tree),
        '`vld dump --view=json`' => $vld(Proof::JSON, 'dump', '--view=json', $tree),
        '`vld dead`' => $vld(Proof::STATUS_ONLY, 'dead', $tree)->exitingWith(0, 1),
        '`vld diff`, every line moved' => $vld(Proof::STATUS_ONLY, 'diff', $tree, Inputs::shifted($tree))
            ->exitingWith(0, 1),
        '`vld diff --optimizer`' => $vld('@@', 'diff', '--optimizer', $tree)->exitingWith(1),
        '`vld report --no-graphs`' => $vld(Proof::PAGE, 'report', '--no-graphs', $tree),
    ];

    $wordpress = Inputs::wordpress();
    $files = Inputs::files($wordpress);
    $list = Inputs::scratch('wordpress.txt');
    file_put_contents($list, implode("\0", $files));
    [$classic, $configured, $phpdbg] = $bench->race(Inputs::describe($wordpress), [
        '`vld dump --view=classic`' => $classicFor($wordpress),
        "The same with this machine's php.ini" => $classicFor($wordpress)->configured(),
        '`phpdbg -p*`, a process a file' => Command::phpdbg()->under('xargs', '-0', '-n1', '-P2', '-a', $list),
    ], 3);
    $bench->atLeast('WordPress: phpdbg against `vld dump --view=classic`', $phpdbg->time() / $classic->time(), 10);
    $bench->atLeast('The same with php.ini for `vld` alone', $phpdbg->time() / $configured->time(), 10);

    // The largest files decide the peak, so the tenth holds the largest, and only their number differs.
    usort($files, static fn (string $a, string $b): int => filesize($b) <=> filesize($a));
    $tenth = Inputs::scratch('tenth');
    mkdir($tenth);
    foreach (array_slice($files, 0, intdiv(count($files), 10)) as $index => $file) {
        copy($file, "$tenth/$index.php");
    }

    $measure = static fn (string $tree): array => $bench->measure(
        array_map(static fn (Command $command): Command => $command->weighed(), $commandsFor($tree)),
        1,
    );
    [$few, $all, $other] = array_map($measure, [$tenth, $wordpress, Inputs::SYMFONY]);
    $cell = static fn (Timing $timing): string => Table::time($timing->time()) . ', ' . Table::bytes($timing->peak());
    $rows = [];
    foreach (array_keys($all) as $label) {
        $rows[] = [$label, $cell($few[$label]), $cell($all[$label]), $cell($other[$label])];
    }
    echo "Time, and the peak memory of the largest process:\n\n";
    Table::print(['Command', 'The largest tenth of WordPress', 'WordPress', Inputs::describe(Inputs::SYMFONY)], $rows);
    $growth = reset($all)->peak() / reset($few)->peak();
    $bench->atMost('WordPress: memory of the classic dump, all against a tenth', $growth, 1.2);
};
