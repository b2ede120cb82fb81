<?php
function grade(int $score): string
{
    if ($score >= 90) {
        return 'A';
    }
    return $score >= 50 ? 'pass' : 'fail';
    echo 'never';
}

echo grade(72), "\n";
