--TEST--
The paths of generated programs, and the "at least" figure, are those of a naive enumerator
--FILE--
<?php
require __DIR__ . '/../support/graph.inc';

const MOST = 600;

function classic_of($source, $max_paths)
{
    return strstr(Vld\render_code($source, ['view' => 'classic', 'max_paths' => $max_paths]), 'Function program_');
}

function classic_path($body, $path)
{
    $blocks = array_filter($path, 'is_int');

    return implode(array_map(fn ($block) => $body['blocks'][$block]['first_op'] . ', ', $blocks));
}

function faults($source, $stage)
{
    $body = Vld\inspect_code($source, ['max_paths' => MOST, 'stage' => $stage])[1];
    $paths = naive_paths($body, MOST + 1);
    $total = count($paths);
    if ($stage === 'compiled') {
        preg_match_all('/^path #\d+: (.*)$/m', classic_of($source, MOST), $listed);
        if ($listed[1] !== array_map(fn ($path) => classic_path($body, $path), array_slice($paths, 0, MOST))) {
            yield 'other paths are listed';
        }
        if (array_unique($listed[1]) !== $listed[1]) {
            yield 'a path is listed twice';
        }
    }
    if ($body['paths']['exact'] !== $total <= MOST || min($body['paths']['count'], MOST + 1) !== $total) {
        yield "$total paths are counted as " . json_encode($body['paths']);
    }
    if ($total < 2 || $total > MOST) {
        return;
    }
    $figure = Vld\inspect_code($source, ['max_paths' => 1, 'stage' => $stage])[1]['paths']['count'];
    $loop_free = array_filter($paths, fn ($path) => end($path) === null && array_unique($path) === $path);
    // With a second way into a loop, which a goto or a catch makes, it is a matter of taste which edge closes it.
    $least = str_contains($source, 'goto') ? [] : array_filter($loop_free, fn ($path) => $path[0] === 0);
    if ($figure < max(2, count($least)) || $figure > max(2, count($loop_free))) {
        yield "at least $figure, of $total paths and " . count($loop_free) . ' without a loop';
    }
    if ($stage === 'compiled' && !str_contains(classic_of($source, 1), "paths: first 1 of at least $figure\n")) {
        yield 'the classic view gives another figure';
    }
}

foreach (program_seeds(60) as $seed) {
    foreach (stages() as $stage) {
        foreach (faults(generate_program($seed), $stage) as $fault) {
            echo "seed $seed, $stage: $fault\n";
        }
    }
}
echo "done\n";
?>
--EXPECT--
done
