--TEST--
Beside Xdebug, whose own handlers still get called
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
need_extension('xdebug');
?>
--FILE--
<?php
require __DIR__ . '/replay.inc';

$xdebug = ['zend_extension' => extension_directory() . '/xdebug.so', 'xdebug.mode' => 'coverage'];
$script = scratch_file('main.php', <<<'PHP'
    <?php
    function f($n) {
        if ($n > 1) {
            return 1;
        }
        return 2;
    }
    f(0);
    xdebug_start_code_coverage();
    f(0);
    echo json_encode(array_keys(xdebug_get_code_coverage()[__FILE__])), "\n";
    PHP);
$run = record_file('calls,branches', $script, $xdebug);
compare_runs('coverage', run_php($xdebug, [$script]), $run);
echo $run->out, choices_of($run->bodies[1]), "\n";

check_programs('calls,branches', program_seeds(60), 3, $xdebug);
check_programs('calls,branches', program_seeds(20), 3, ['xdebug.mode' => 'develop'] + $xdebug);
?>
--EXPECTF--
[3,6,10,11]
-true +false
calls,branches, 3 a program: all ran; %d facts seen, %d not
calls,branches, 3 a program: all ran; %d facts seen, %d not
