<?php

declare(strict_types=1);

// Prepended to a program, this collects Xdebug's branch coverage and prints it as JSON.

xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE | XDEBUG_CC_BRANCH_CHECK);
register_shutdown_function(static function (): void {
    echo json_encode(xdebug_get_code_coverage(), JSON_THROW_ON_ERROR);
});
