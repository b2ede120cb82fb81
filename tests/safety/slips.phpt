--TEST--
An unknown setting is named, and nothing runs if it is a slip for one that holds code back
--FILE--
<?php
require __DIR__ . '/../support/traps.inc';

$file = trap_file();
$names = [
    'vld.exec', 'vld.Execute', 'VLD.EXECUTE', 'vld.excute', 'vld.exceute', 'vld_execute', 'vld.max_', 'vld.maxevals',
    'vld.exe', 'vld.max_path', 'vld.veiw', 'vld.excludes', 'other.execute',
];
foreach ($names as $name) {
    $result = run_php([$name => 0, 'vld.execute' => 1, 'vld.output' => '/dev/null'], [$file]);
    echo $result->err, "    $name runs ", sprung(), "\n";
}
?>
--EXPECT--
vld: there is no setting vld.exec; did you mean vld.execute? Nothing will run, in case you did
    vld.exec runs nothing
vld: there is no setting vld.Execute; did you mean vld.execute? Nothing will run, in case you did
    vld.Execute runs nothing
vld: there is no setting VLD.EXECUTE; did you mean vld.execute? Nothing will run, in case you did
    VLD.EXECUTE runs nothing
vld: there is no setting vld.excute; did you mean vld.execute? Nothing will run, in case you did
    vld.excute runs nothing
vld: there is no setting vld.exceute; did you mean vld.execute? Nothing will run, in case you did
    vld.exceute runs nothing
vld: there is no setting vld_execute; did you mean vld.execute? Nothing will run, in case you did
    vld_execute runs nothing
vld: there is no setting vld.max_; did you mean vld.max_evals? Nothing will run, in case you did
    vld.max_ runs nothing
vld: there is no setting vld.maxevals; did you mean vld.max_evals? Nothing will run, in case you did
    vld.maxevals runs nothing
vld: there is no setting vld.exe; did you mean vld.execute?
    vld.exe runs trap
vld: there is no setting vld.max_path; did you mean vld.max_paths?
    vld.max_path runs trap
vld: there is no setting vld.veiw; did you mean vld.view?
    vld.veiw runs trap
vld: there is no setting vld.excludes; did you mean vld.exclude?
    vld.excludes runs trap
    other.execute runs trap
