<?php

// Each test runs in a scratch folder, which is removed at the end.

require __DIR__ . '/functions.inc';

$scratch = realpath(sys_get_temp_dir()) . '/vld-cli-' . bin2hex(random_bytes(6));
mkdir($scratch);
chdir($scratch);
register_shutdown_function(fn () => proc_close(proc_open(['rm', '-rf', $scratch], [], $pipes)));
