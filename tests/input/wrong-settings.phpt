--TEST--
A wrong setting is named with the values allowed, and the script runs as usual
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$wrong = [
    ['active', 'maybe'], ['view', 'dot'], ['stage', 'raw'], ['handlers', '2'], ['max_paths', '-1'],
    ['max_paths', '1e3'], ['max_paths', '99999999999999999999'], ['verbosity', '4'], ['dump_paths', 'x'],
    ['format', 'tabs'], ['save_paths', 'paths.dot'], ['skip_prepend', 'x'], ['skip_append', "\"\e[2J\""],
];
foreach ($wrong as [$name, $value]) {
    $result = run_php(["vld.$name" => $value, 'vld.output' => scratch_file('dump', '')], ['-r', 'echo "ran"; exit(3);']);
    echo $result->err, $result->out === 'ran' && $result->status === 3 ? '' : "the script was disturbed\n";
}
?>
--EXPECTF--
vld: vld.active must be 0 or 1, not "maybe"; using the default
vld: vld.view must be classic, listing, json or counters, not "dot"; using classic
vld: vld.stage must be compiled or optimized, not "raw"; using the default
vld: vld.handlers must be 0 or 1, not "2"; using the default
vld: vld.max_paths must be a whole number from 0 to %d, not "-1"; using the default
vld: vld.max_paths must be a whole number from 0 to %d, not "1e3"; using the default
vld: vld.max_paths must be a whole number from 0 to %d, not "99999999999999999999"; using the default
vld: vld.verbosity must be a whole number from 0 to 3, not "4"; using the default
vld: vld.dump_paths must be 0 or 1, not "x"; using the default
vld: vld.format must be 0 or 1, not "tabs"; using the default
vld: vld.save_paths must be 0 or 1, not "paths.dot"; using the default
vld: vld.skip_prepend must be 0 or 1, not "x"; using the default
vld: vld.skip_append must be 0 or 1, not "\x1B[2J"; using the default
