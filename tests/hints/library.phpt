--TEST--
With every hint on a name applied to HTML5-PHP, the promised ops appear, the hints are gone, and its tests still pass
--SKIPIF--
<?php
PHP_VERSION_ID >= 80400 or die('skip needs PHP 8.4 for PHPUnit');
shell_exec(escapeshellarg(PHP_BINARY) . ' -r "echo class_exists(DOMDocument::class);"')
    or die('skip PHPUnit needs the dom extension');
?>
--FILE--
<?php
require __DIR__ . '/hints.inc';

function runSuite()
{
    $phpunit = proc_open([PHP_BINARY, getenv('VLD_PHPUNIT')], [1 => ['pipe', 'w']], $pipes, getcwd());
    preg_match('/Tests: \d+, Assertions: \d+/', stream_get_contents($pipes[1]), $summary);

    return "$summary[0], status " . proc_close($phpunit);
}

function nameHints()
{
    return array_filter(hints(['.']), fn ($hint) => isset($hint['symbol']));
}

function opcodeCounts($file)
{
    $ops = array_merge(...array_column(Vld\inspect_file(getcwd() . "/$file"), 'ops'));

    return array_count_values(array_column($ops, 'opcode'));
}

proc_close(proc_open(['cp', '-r', getenv('VLD_HTML5') . '/.', getcwd()], [], $pipes));
$hints = nameHints();
$suiteBefore = runSuite();

// Each hint holds alone, so each is checked alone.
foreach ($hints as $hint) {
    $original = file_get_contents($hint['file']);
    $before = opcodeCounts($hint['file']);
    applyHints([$hint]);
    $after = opcodeCounts($hint['file']);
    file_put_contents($hint['file'], $original);

    $change = fn ($opcode) => ($after[$opcode] ?? 0) - ($before[$opcode] ?? 0);
    $lookup = $hint['kind'] === 'function' ? 'INIT_NS_FCALL_BY_NAME' : 'FETCH_CONSTANT';
    $isGone = $change($lookup) < 0 && $change('INIT_FCALL') <= 0;
    if (!$isGone || (isset($hint['opcode']) && $change($hint['opcode']) < 1)) {
        echo "{$hint['file']}:{$hint['line']}: not true that {$hint['message']}\n";
    }
}

applyHints($hints);
var_dump(count($hints) > 30, count(nameHints()), $suiteBefore === runSuite());
echo $suiteBefore, "\n";
?>
--EXPECTF--
bool(true)
int(0)
bool(true)
Tests: %d, Assertions: %d, status 0
