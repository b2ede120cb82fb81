--TEST--
On two real suites, our lines are those of pcov and Xdebug, but for the differences that the manual names
--SKIPIF--
<?php
PHP_BINARY === realpath((string) getenv('VLD_PEER_PHP')) || die('skip needs pcov and Xdebug');
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

ini_set('memory_limit', '-1');

/** @param $ops the opcodes on the line, with "dead" for each dead op and "fallback" for each in a fallback */
function reason($ours, $theirs, $ops, $pcov, $text)
{
    $only = fn (...$opcodes) => $ops && !array_diff($ops, $opcodes);
    $any = fn ($pattern) => (bool) preg_grep($pattern, $ops);
    if ($ours !== null && $theirs !== null) {
        return $ours === $pcov ? 'Xdebug differs from pcov as well' : null;
    }
    return match (true) {
        $ours !== null => match (true) {
            $any('/^RECV_INIT$/') => 'only ours: a default value',
            $any('/^(SEND_|SWITCH_|OP_DATA|INIT_ARRAY|ADD_ARRAY_ELEMENT|FETCH_CLASS_CONSTANT)/') => 'only ours: an op that they skip',
            default => null,
        },
        !$ops && preg_match('/^\s*\$\w+,?$/', $text) => 'only theirs: a variable as an argument',
        $only('dead') => 'only theirs: dead code',
        $only('RETURN', 'GENERATOR_RETURN', 'GENERATOR_CREATE', 'FAST_CALL', 'JMP') => "only theirs: the compiler's own ops",
        $only('fallback') => 'only theirs: a case label behind a jump table',
        $only('DECLARE_CLASS') => 'only theirs: the declaration of a class',
        default => null,
    };
}

function opsByLine($recording)
{
    $lines = [];
    foreach (records(file_get_contents($recording), 'body') as $body) {
        $fallbacks = [];
        foreach (array_filter($body['blocks'], fn ($block) => isset($block['fallback'])) as $block) {
            $fallbacks += array_flip(range($block['first_op'], $block['last_op']));
        }
        foreach ($body['ops'] as $n => $op) {
            $lines[$body['file']][$op['line']][] = $op['dead'] ? 'dead' : (isset($fallbacks[$n]) ? 'fallback' : $op['opcode']);
        }
    }
    return $lines;
}

foreach (['VLD_PHPDOC_PARSER', 'VLD_TWIG'] as $suite) {
    $source = realpath(getenv($suite) . '/src');
    $phpunit = ['-dextension=iconv', '-dextension=simplexml', getenv('VLD_PHPUNIT'), '-c', dirname($source) . '/phpunit.xml'];
    echo vld(['run', "--source=$source", '-o', 'run.jsonl', ...$phpunit], ['php' => []])[1];
    $ours = lcovLines(coverage('run.jsonl', '--view=lcov'));
    $ops = opsByLine('run.jsonl');

    $results = [];
    $peers = ['pcov' => ['-dextension=pcov', "-dpcov.directory=$source"], 'Xdebug' => ['-dzend_extension=xdebug', '-dxdebug.mode=coverage']];
    foreach ($peers as $peer => $flags) {
        tool([PHP_BINARY, ...$flags, '-dauto_prepend_file=' . __DIR__ . '/peer.inc', ...$phpunit], ['SOURCE' => $source, 'RESULT' => $peer]);
        $results[$peer] = array_intersect_key(unserialize(file_get_contents($peer)), $ops);
        [$agreed, $reasons] = [0, []];
        foreach ($results[$peer] as $file => $lines) {
            foreach (array_keys($lines + ($ours[$file] ?? [])) as $line) {
                $verdict = fn ($results) => [1 => 1, -1 => 0][$results[$file][$line] ?? 0] ?? null;
                [$we, $they] = [$ours[$file][$line] ?? null, $verdict($results[$peer])];
                if ($we === $they) {
                    $agreed++;
                } else {
                    $reason = reason($we, $they, $ops[$file][$line] ?? [], $verdict($results['pcov']), file($file)[$line - 1] ?? '');
                    $reasons[$reason ?? "UNEXPLAINED $file:$line"] = 1;
                }
            }
        }
        ksort($reasons);
        echo "$suite, $peer: ", $agreed > 2000 ? 'thousands of' : $agreed, " lines agree\n  ", implode("\n  ", array_keys($reasons)), "\n";
    }
}
?>
--EXPECT--
VLD_PHPDOC_PARSER, pcov: thousands of lines agree
  only ours: a default value
  only ours: an op that they skip
  only theirs: a case label behind a jump table
  only theirs: a variable as an argument
  only theirs: the compiler's own ops
VLD_PHPDOC_PARSER, Xdebug: thousands of lines agree
  only ours: a default value
  only ours: an op that they skip
  only theirs: a case label behind a jump table
  only theirs: a variable as an argument
  only theirs: the compiler's own ops
  only theirs: the declaration of a class
VLD_TWIG, pcov: thousands of lines agree
  only ours: a default value
  only ours: an op that they skip
  only theirs: a case label behind a jump table
  only theirs: dead code
  only theirs: the compiler's own ops
VLD_TWIG, Xdebug: thousands of lines agree
  Xdebug differs from pcov as well
  only ours: a default value
  only theirs: a case label behind a jump table
  only theirs: a variable as an argument
  only theirs: dead code
  only theirs: the compiler's own ops
  only theirs: the declaration of a class
