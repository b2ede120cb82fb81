--TEST--
vld.only and vld.exclude, in every view and the graph
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$file = realpath(FIXTURES . '/cases/names.php');
$names = function ($only, $exclude = '') use ($file) {
    $records = Vld\inspect_file($file, ['only' => $only, 'exclude' => $exclude]);
    $names = array_map(fn ($r) => $r['kind'] === 'closure' ? 'closure' : str_replace('App\Model\\', '', $r['name']), $records);
    sort($names);
    echo str_pad("$only / $exclude", 44), count($names) > 8 ? count($names) . ' records' : implode(' ', $names), "\n";
};
$names('app\model\BASE::RUN');
$names('*::run', '*Other*, class@*');
$names('*Other::ru?');
$names('App\Model\Base::*');
$names('{main}');
$names('*\later');
$names('run');
$names('cases/names.php');
$names('ases/names.php');
$names('*', 'fixtures/*');

$settings = ['vld.execute' => 0, 'vld.only' => '*Base::run', 'vld.save_paths' => 1, 'vld.save_dir' => scratch_directory()];
preg_match_all('/^(Class|Function|End of).*/m', run_php($settings, [$file])->err, $headings);
echo implode("\n", $headings[0]), "\n";
echo substr_count(file_get_contents(scratch_directory() . '/paths.dot'), 'subgraph'), " cluster\n";
echo substr_count(run_php($settings + ['vld.view' => 'listing'], [$file])->err, ' ops, '), " listed\n";
?>
--EXPECT--
app\model\BASE::RUN /                       Base::run
*::run / *Other*, class@*                   Base::run
*Other::ru? /                               Other::run closure closure
App\Model\Base::* /                         Base Base::run
{main} /                                    {main}
*\later /                                   later
run /                                       
cases/names.php /                           13 records
ases/names.php /                            
* / fixtures/*                              
Class App\Model\Base:
Function run:
End of function run
End of class App\Model\Base.
1 cluster
1 listed
