<?php

/** The long tests run at full size on the system's PHP, and smaller on the others and under a memory checker. */
function is_full_size_run()
{
    return str_starts_with(PHP_BINARY, '/usr/bin/') && getenv('USE_ZEND_ALLOC') !== '0';
}
