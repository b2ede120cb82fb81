<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Every feature through every interface');
    Matrix::run($bench, static function (string $path): array {
        $set = static fn (string $proof, string ...$settings): Command
            => Command::extension(['vld.active=1', ...$settings], Matrix::compiling($path), $proof);
        $call = static fn (string $proof, string $function, array $options = []): Command
            => Command::extension([], [Command::program('call'), $function, $path, json_encode($options)], $proof);
        $vld = static fn (string $proof, string ...$arguments): Command => Command::vld([...$arguments, $path], $proof);

        // The large file is a web application, which is compiled but not run.
        $ifRunnable = static fn (Command $command): ?Command => $path === Inputs::adminer() ? null : $command;
        $load = Command::program('load');
        $record = static fn (string $proof, string ...$settings): ?Command
            => $ifRunnable(Command::extension($settings, [$load, $path], $proof));

        return [
            'Setting: classic' => $set(Proof::CLASSIC),
            'Setting: listing' => $set(Proof::LISTING, 'vld.view=listing'),
            'Setting: JSON' => $set(Proof::JSON, 'vld.view=json'),
            'Setting: graph' => $set(Proof::DOT, 'vld.save_paths=1', 'vld.save_dir=.')->writing('paths.dot'),
            'Setting: only `{main}`' => $set(Proof::CLASSIC, 'vld.only="{main}"'),
            'Setting: optimized' => $set(Proof::CLASSIC, 'vld.stage=optimized'),
            'Setting: handlers' => $set(Proof::HANDLERS, 'vld.handlers=1'),
            'Setting: types' => $set(Proof::TYPES, 'vld.types=1'),
            'Setting: frame' => $set(Proof::LISTING, 'vld.frame=1'),
            'Setting: order of flow' => $set(Proof::LISTING, 'vld.order=flow'),
            'Setting: calls' => $record(Proof::CALLS, 'vld.record=calls'),
            'Setting: branches, JSON' => $record(Proof::BRANCHES, 'vld.record=branches', 'vld.view=json'),
            'Setting: trace' => $record(Proof::TRACE, 'vld.record=trace'),
            '`inspect_file()`' => $call(Proof::PROGRAM, 'inspect_file'),
            '`inspect_file()`: only `{main}`' => $call(Proof::PROGRAM, 'inspect_file', ['only' => '{main}']),
            '`inspect_file()`: optimized' => $call(Proof::PROGRAM, 'inspect_file', ['stage' => 'optimized']),
            '`inspect_file()`: handlers' => $call(Proof::PROGRAM, 'inspect_file', ['handlers' => true]),
            '`inspect_code()`' => $call(Proof::PROGRAM, 'inspect_code'),
            '`inspect_function()` on each' => $ifRunnable(
                Command::extension([], [Command::program('inspect-functions'), $path], ' ops'),
            ),
            '`render_file()`: classic' => $call(Proof::CLASSIC, 'render_file', ['view' => 'classic']),
            '`render_file()`: listing' => $call(Proof::LISTING, 'render_file', ['view' => 'listing']),
            '`render_file()`: JSON' => $call(Proof::JSON, 'render_file', ['view' => 'json']),
            '`render_file()`: graph' => $call(Proof::DOT, 'render_file', ['view' => 'dot']),
            '`vld dump`' => $vld(Proof::LISTING, 'dump'),
            '`vld dump --view=classic`' => $vld(Proof::CLASSIC, 'dump', '--view=classic'),
            '`vld dump --view=json`' => $vld(Proof::JSON, 'dump', '--view=json'),
            '`vld dump --only={main}`' => $vld(Proof::LISTING, 'dump', '--only={main}'),
            '`vld dump --stage=optimized`' => $vld(Proof::LISTING, 'dump', '--stage=optimized'),
            '`vld dump --handlers`' => $vld(Proof::HANDLERS, 'dump', '--handlers'),
            '`vld graph`, as DOT' => is_dir($path) ? null : $vld(Proof::DOT, 'graph'),
            '`vld diff`, every line moved' => $vld(Proof::STATUS_ONLY, 'diff', Inputs::shifted($path))
                ->exitingWith(0, 1),
            '`vld diff --optimizer`' => $vld(Proof::STATUS_ONLY, 'diff', '--optimizer')->exitingWith(0, 1),
            '`vld dead`' => $vld(Proof::STATUS_ONLY, 'dead')->exitingWith(0, 1),
            '`vld report --no-graphs`' => $vld(Proof::PAGE, 'report', '--no-graphs'),
            '`vld run`' => $ifRunnable($vld(Proof::LISTING, 'run', $load)),
        ];
    }, 15);
};
