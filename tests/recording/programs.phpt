--TEST--
Blocks, edges, counts and calls agree with a replay of what generated programs logged
--FILE--
<?php
require __DIR__ . '/replay.inc';

ini_set('memory_limit', '-1');
check_programs('branches', program_seeds(150), 1);
check_programs('calls,branches', program_seeds(150), 5);
check_programs('counts', program_seeds(150), 1);
check_programs('calls,counts', program_seeds(150), 5);
?>
--EXPECTF--
branches, 1 a program: all ran; %d facts seen, %d not
calls,branches, 5 a program: all ran; %d facts seen, %d not
counts, 1 a program: all ran; %d facts seen, %d not
calls,counts, 5 a program: all ran; %d facts seen, %d not
