<?php
function sum(array $prices, int $count)
{
    $total = 0;
    for ($i = 0; $i < $count; $i++) {
        $total += $prices[$i] * 2;
    }
    return $total;
}
