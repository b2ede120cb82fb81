<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Recording');
    $xdebug = static fn (string $proof, string ...$settings): Command
        => Reprint::plain(['zend_extension=xdebug', ...$settings], $proof);

    [$plain, $calls, $branches] = $bench->race(Reprint::SUBJECT, [
        'Plain' => Reprint::plain(),
        '`vld.record=calls`' => Reprint::withExtension(['vld.record=calls'], Proof::CALLS),
        '`vld.record=branches`, JSON' => Reprint::withExtension(
            ['vld.record=branches', 'vld.view=json'],
            Proof::BRANCHES,
        ),
        "Xdebug's branch coverage, JSON" => $xdebug(
            '"branches":',
            'xdebug.mode=coverage',
            'auto_prepend_file=' . Command::program('xdebug-branches'),
        )->limitedTo(20),
    ], 7);
    $bench->atMost('PHP-Parser: calls against its plain run', $calls->time() / $plain->time(), 1.5);
    $bench->atMost('PHP-Parser: branches with JSON against its plain run', $branches->time() / $plain->time(), 2);

    foreach ([Inputs::TCPDF, Inputs::wordpress() . '/wp-includes/class-wp-xmlrpc-server.php'] as $file) {
        $record = static fn (string $mode): Command
            => Reprint::withExtension(["vld.record=$mode", 'vld.view=counters'], '"type":"counters"', $file);
        [$plain, $branches, $counts] = $bench->race('PHP-Parser on ' . Inputs::describe($file), [
            'Plain' => Reprint::plain(file: $file),
            '`vld.record=branches`' => $record('branches'),
            '`vld.record=counts`' => $record('counts'),
        ], 9);
        $bench->atMost(basename($file) . ': branches against the plain run', $branches->time() / $plain->time(), 1.3);
        $bench->atMost(basename($file) . ': counts against the plain run', $counts->time() / $plain->time(), 2.5);
    }

    // Our trace has no argument values, so Xdebug is spared them too.
    [, $trace, $xdebugTrace] = $bench->race(Reprint::SUBJECT, [
        'Plain' => Reprint::plain(),
        '`vld.record=trace`' => Reprint::withExtension(['vld.record=trace'], Proof::TRACE),
        "Xdebug's function trace" => $xdebug(
            'TRACE START',
            'xdebug.mode=trace',
            'xdebug.start_with_request=yes',
            'xdebug.collect_params=0',
            'xdebug.use_compression=0',
            'xdebug.output_dir=.',
            'xdebug.trace_output_name=trace',
        )->writing('trace.xt'),
    ], 3);
    $bench->atLeast("PHP-Parser: Xdebug's trace against ours", $xdebugTrace->time() / $trace->time(), 3);
};
