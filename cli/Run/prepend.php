<?php

// Under `vld run --record=manual` this is the auto_prepend_file of every process. It lets PHPUnit find our driver, and
// then runs the file whose place it took. It makes no variable, since that would be one of the program's globals.

declare(strict_types=1);

require_once dirname(__DIR__) . '/PHPUnit/autoload.php';

if (!in_array(get_cfg_var('vld_run.prepend'), [false, '', __FILE__], true)) {
    require get_cfg_var('vld_run.prepend');
}
