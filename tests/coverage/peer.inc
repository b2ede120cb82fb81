<?php

// Prepended to a program, this writes what Xdebug or pcov says of the lines below $SOURCE to the file $RESULT.

if (extension_loaded('pcov')) {
    pcov\start();
} else {
    xdebug_set_filter(XDEBUG_FILTER_CODE_COVERAGE, XDEBUG_PATH_INCLUDE, [getenv('SOURCE') . '/']);
    xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE);
}
register_shutdown_function(function () {
    $lines = extension_loaded('pcov') ? pcov\collect() : xdebug_get_code_coverage();
    file_put_contents(getenv('RESULT'), serialize($lines));
});
