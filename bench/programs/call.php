<?php

declare(strict_types=1);

// Usage: call.php FUNCTION PATH [OPTIONS_AS_JSON]. Calls one of the PHP functions on every file.

require __DIR__ . '/../lib/Inputs.php';

[, $function, $path] = $argv;
$options = json_decode($argv[3] ?? '{}', true);

$ops = 0;
foreach (Vld\Bench\Inputs::files($path) as $file) {
    $result = "Vld\\$function"(str_ends_with($function, '_code') ? file_get_contents($file) : $file, $options);
    if (is_string($result)) {
        echo $result;
    } else {
        $ops += array_sum(array_map('count', array_column($result, 'ops')));
    }
}
if ($ops > 0) {
    echo "Finished $ops ops\n";
}
