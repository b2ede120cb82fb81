<?php

declare(strict_types=1);

// Usage: inspect-functions.php PATH. Loads it, then inspects every function and method.

require __DIR__ . '/load.php';

$functions = get_defined_functions()['user'];
foreach ([...get_declared_classes(), ...get_declared_traits()] as $class) {
    foreach ((new ReflectionClass($class))->getMethods() as $method) {
        if ($method->isUserDefined() && !$method->isAbstract() && $method->class === $class) {
            $functions[] = [$class, $method->name];
        }
    }
}
foreach ($functions as $function) {
    echo count(Vld\inspect_function($function)[0]['ops']), " ops\n";
}
