<?php

// Plain, slow readings of a body's record, written from the definitions and sharing nothing with the extension.

require_once __DIR__ . '/generator.inc';

function program_body($seed, $options = [])
{
    return Vld\inspect_code(generate_program($seed), $options)[1];
}

function stages()
{
    return PHP_VERSION_ID >= 80100 ? ['compiled', 'optimized'] : ['compiled'];
}

/** By op: the line of the probe whose argument it sends. */
function probes_of($body)
{
    $sends = array_filter($body['ops'], fn ($op) => str_starts_with($op['opcode'], 'SEND_VAL'));

    return array_filter(array_map(fn ($op) => $op['op1']['value'] ?? null, $sends), 'is_int');
}

/** By live op: its block. */
function blocks_by_op($body)
{
    $blocks = [];
    foreach ($body['blocks'] as $number => $block) {
        $blocks += array_fill($block['first_op'], $block['last_op'] - $block['first_op'] + 1, $number);
    }

    return $blocks;
}

function last_op_of($body, $block)
{
    return $body['ops'][$body['blocks'][$block]['last_op']];
}

function targets_of($body, $block)
{
    return array_column($body['blocks'][$block]['successors'], 'block');
}

/** Where the engine goes when the op throws: an op, or null to leave the body. */
function handler_of($body, $op)
{
    foreach (array_reverse($body['tries']) as $try) {
        foreach (['catch_op', 'finally_op'] as $handler) {
            if ($try['try_op'] <= $op && $op < ($try[$handler] ?? 0)) {
                return $try[$handler];
            }
        }
    }

    return null;
}

/**
 * The blocks that a path can go to next, where null leaves the body. A finally is left for the place that it was
 * entered from, which $callers remembers: by the op that ends a finally, the op that resumes or null.
 */
function onward_blocks($body, $block, &$callers)
{
    $n = $body['blocks'][$block]['last_op'];
    $op = $body['ops'][$n];
    if ($op['opcode'] === 'FAST_CALL') {
        $callers[array_column($body['tries'], 'finally_end', 'finally_op')[$op['op1']['number']]] = $n + 1;
    }
    $resumes = fn ($target) => ($target === null ? null : $body['blocks'][$target]['first_op']) === $callers[$n];
    $targets = targets_of($body, $block);

    return array_key_exists($n, $callers) ? array_filter($targets, $resumes) : $targets;
}

/** The $callers of a path that starts at this entry. */
function callers_at_entry($body, $block)
{
    ['entry' => $entry, 'first_op' => $first] = $body['blocks'][$block];

    return $entry === 'finally' ? [array_column($body['tries'], 'finally_end', 'finally_op')[$first] => null] : [];
}

function entries_of($body)
{
    return array_keys(array_filter($body['blocks'], fn ($block) => isset($block['entry'])));
}

/** The first $limit paths, depth first, each as its blocks and then null if it leaves the body. */
function naive_paths($body, $limit)
{
    $paths = [];
    $extend = function ($path, $used, $callers) use (&$extend, &$paths, $body, $limit) {
        $block = end($path);
        $onward = $block === null ? [] : onward_blocks($body, $block, $callers);
        $onward = array_filter($onward, fn ($target) => !isset($used["$block>$target"]));
        if (!$onward) {
            $paths[] = $path;
        }
        foreach ($onward as $target) {
            count($paths) < $limit && $extend([...$path, $target], $used + ["$block>$target" => true], $callers);
        }
    };
    foreach (entries_of($body) as $entry) {
        count($paths) < $limit && $extend([$entry], [], callers_at_entry($body, $entry));
    }

    return $paths;
}
