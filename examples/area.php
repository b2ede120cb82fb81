<?php
function area(float $radius): float
{
    $debug = false;
    if ($debug) {
        echo "radius: $radius\n";
    }
    $scale = 2 * 2;
    return $radius * $radius * M_PI / $scale;
}
