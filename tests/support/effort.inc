<?php

/** The long tests run at full size, unless VLD_EFFORT=sample asks for less, as tools/matrix does by default. */
function is_full_size_run()
{
    return getenv('VLD_EFFORT') !== 'sample';
}
