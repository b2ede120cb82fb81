<?php

/** The system's PHP and the one that the benchmark's peers use, unless it is the one under test. */
function otherPhps()
{
    $candidates = array_map('realpath', array_filter(['/usr/bin/php', (string) getenv('VLD_PEER_PHP')], 'is_file'));
    return array_values(array_diff($candidates, [realpath(PHP_BINARY)]));
}
