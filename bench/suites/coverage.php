<?php

declare(strict_types=1);

namespace Vld\Bench;

// PHPUnit 13 and pcov need a later PHP than the system's. Its php.ini loads only the extensions that PHPUnit needs.
return static function (Bench $bench): void {
    $bench->section('Coverage');
    $suites = [
        'phpdoc-parser' => [getenv('VLD_PHPDOC_PARSER'), []],
        'Twig' => [getenv('VLD_TWIG'), ['-dextension=iconv', '-dextension=simplexml']],
    ];
    // PHPUnit keeps what it learns of the source in the temporary folder, where every driver then finds it.
    $environment = ['TMPDIR=' . Inputs::scratch(''), 'VLD_EXTENSION=' . getenv('VLD_PEER_EXTENSION')];
    [$recording, $xml] = [Inputs::scratch('run/run.jsonl'), Inputs::scratch('run/clover.xml')];
    $shell = static fn (string ...$words): string => implode(' ', array_map('escapeshellarg', $words));
    $clover = static fn (string ...$words): Command
        => (new Command($words, 'coveredstatements='))->writing('clover.xml');

    foreach ($suites as $name => [$folder, $flags]) {
        $php = ['env', "--chdir=$folder", ...$environment, getenv('VLD_PEER_PHP')];
        $vld = [...$php, dirname(__DIR__, 2) . '/bin/vld'];
        $withDriver = Inputs::scratch("$name.xml");
        file_put_contents($withDriver, strtr(file_get_contents("$folder/phpunit.xml"), [
            '"autoload.php' => "\"$folder/autoload.php",
            '>tests' => ">$folder/tests",
            '>src' => ">$folder/src",
            '<source>' => '<coverage driver="Vld\PHPUnit\Driver"/><source>',
        ]));
        $phpunit = [...$flags, '-dmemory_limit=-1', getenv('VLD_PHPUNIT'), '--no-progress', '--configuration'];
        $plain = [...$phpunit, "$folder/phpunit.xml"];
        $peer = [...$plain, "--coverage-clover=$xml"];
        $driver = [...$vld, 'run', '--record=manual', ...$phpunit, $withDriver, "--coverage-clover=$xml"];
        $xdebug = [...$php, '-dzend_extension=xdebug', '-dxdebug.mode=coverage', ...$peer, '--branch-coverage'];
        $record = $shell(...$vld, ...['run', "--source=$folder/src", '-o', $recording], ...$plain);
        $export = $shell(...$vld, ...['coverage', $recording, '--view=clover', '-o', $xml]);

        $commands = [
            'Plain' => new Command([...$php, ...$plain], 'OK'),
            '`vld run`, then `vld coverage` to Clover with branches' => $clover('sh', '-c', "$record && $export"),
            "PHPUnit's Clover, lines, our driver" => $clover(...$driver),
            "PHPUnit's Clover, lines, pcov" => $clover(
                ...[...$php, '-dextension=pcov', "-dpcov.directory=$folder/src", ...$peer],
            ),
            "PHPUnit's Clover, branches, our driver" => $clover(...$driver, ...['--branch-coverage']),
        ];
        // With branches, Xdebug 3.4 crashes in Twig's suite.
        if ($name !== 'Twig') {
            $commands["PHPUnit's Clover, branches, Xdebug"] = $clover(...$xdebug)->limitedTo(60);
        }
        $bench->measure([$clover(...$driver)], 1);
        [$plain, $ours, $lines, $pcov, $branches, $xdebug] = array_map(
            static fn (Timing $timing): float => $timing->time(),
            $bench->race("The suite of $name", $commands, 5),
        ) + [5 => null];
        $bench->atMost("$name: `vld run` and `vld coverage` against the plain suite", $ours / $plain, 1.5);
        $bench->atLeast("$name: PHPUnit with pcov against `vld run` and `vld coverage`", $pcov / $ours, 3);
        $bench->atMost("$name: our driver's lines against pcov's", $lines / $pcov, 0.6);
        if ($xdebug !== null) {
            $bench->atLeast("$name: Xdebug's branches against our driver's", $xdebug / $branches, 10);
        }
    }
};
