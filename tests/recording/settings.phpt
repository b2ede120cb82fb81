--TEST--
vld.record: wrong values, vld.active, vld.stage and filters
--FILE--
<?php
require __DIR__ . '/recording.inc';

$code = 'function f($a) { if ($a) { echo "out"; } } f(1); function g() { return 1; }';
function summarise($label, $run)
{
    $fields = array_intersect(['coverage', 'calls'], array_keys($run->bodies[0] ?? []));
    $fields = in_array('trace', array_column($run->records, 'type')) ? [...$fields, 'trace'] : $fields;
    echo rtrim("$label: $run->out " . count($run->bodies) . ' ' . implode(' ', $fields)), "\n", $run->err;
}
foreach (['calls', 'branches', 'trace', '"Trace, calls"', '', 'calls,branch'] as $modes) {
    summarise("[$modes]", record($modes, $code));
}
summarise('inactive', record('calls,branches,trace', $code, ['vld.active' => 0]));
summarise('dump only', record('calls,branches,trace', $code, ['vld.execute' => 0]));
summarise('compiled', record('branches', $code, ['vld.stage' => 'compiled']));
summarise('optimized', $run = record('branches', $code, ['vld.stage' => 'optimized']));
echo implode(' ', array_column($run->bodies, 'stage')), "\n";
show_calls(record('calls,branches', $code, ['vld.only' => 'f']));
var_dump(str_contains(run_php(['vld.record' => 'calls'], ['-r', $code])->err, 'number of ops:'));
?>
--EXPECT--
[calls]: out 3 calls
[branches]: out 3 coverage
[trace]: out 3 trace
["Trace, calls"]: out 3 calls trace
[]: out 3
[calls,branch]: out 3
vld: vld.record must be a comma-separated list of calls, branches, trace, counts or manual, not "calls,branch"; using the default
inactive: out 0
dump only:  3 coverage calls
compiled: out 3 coverage
optimized: out 3 coverage
vld: vld.stage=optimized is refused: vld.record describes the code that runs, which is compiled
compiled compiled compiled
f 1 {main}:1*1
bool(true)
