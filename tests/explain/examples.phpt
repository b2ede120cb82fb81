--TEST--
Each opcode's example compiles to that opcode, and the entry names each operand that the op has
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../../cli/autoload.php';

/** The ops of some code, compiled by a PHP with these settings and flags. */
function ops_of($code, $settings, $flags = [])
{
    $settings += ['vld.active' => 1, 'vld.execute' => 0, 'vld.view' => 'json'];
    $dump = run_php($settings, [...$flags, scratch_file('example.php', "<?php $code")])->err;

    return array_merge(...array_column(decode_json_lines($dump), 'ops'));
}

$checked = 0;
foreach (Vld\Cli\Explain\Opcodes::all() as $name => $opcode) {
    if (($opcode->example === null) === ($opcode->whyNoExample === null)) {
        echo "$name needs either an example or a reason\n";
    }
    if ($opcode->example === null) {
        echo "$name has no example\n";
    }
    if ($opcode->example === null || !$opcode->isIn(PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION)) {
        continue;
    }
    $ops = array_merge(...array_column(Vld\inspect_code($opcode->example), 'ops'));
    if ($opcode->needsOpcache) {
        echo in_array($name, array_column($ops, 'opcode')) ? "$name needs no OPcache\n" : '';
        $ops = PHP_VERSION_ID < 80100
            ? ops_of($opcode->example, opcache_settings())
            : array_merge(...array_column(Vld\inspect_code($opcode->example, ['stage' => 'optimized']), 'ops'));
    }
    $index = array_search($name, array_column($ops, 'opcode'));
    if ($index === false) {
        echo "$name is not in its example\n";
        continue;
    }
    $used = array_intersect(['op1', 'op2', 'result'], array_keys($ops[$index]));
    if (($ops[$index + 1]['opcode'] ?? '') === 'OP_DATA') {
        $used[] = 'data';
    }
    foreach (array_diff($used, array_keys($opcode->operands)) as $operand) {
        echo "$name does not explain its $operand: {$ops[$index]['text']}\n";
    }
    $checked++;
}
var_dump($checked > 190);

echo "Under php -e:\n";
print_r(array_values(array_unique(preg_grep('/^EXT_/', array_column(ops_of('f();', [], ['-e']), 'opcode')))));
?>
--INI--
zend.assertions=1
--EXPECT--
HANDLE_EXCEPTION has no example
FRAMELESS_ICALL_0 has no example
CALL_TRAMPOLINE has no example
EXT_STMT has no example
EXT_FCALL_BEGIN has no example
EXT_FCALL_END has no example
EXT_NOP has no example
USER_OPCODE has no example
bool(true)
Under php -e:
Array
(
    [0] => EXT_STMT
    [1] => EXT_FCALL_BEGIN
    [2] => EXT_FCALL_END
)
