<?php

// A program, which loads classes and prints what Reflection says of each, a line a class. Its input is JSON: the names
// that are `wanted`, and the files of `all`. It ends at the first class that PHP refuses with a fatal error.

function modifiers_of($member)
{
    $words = [];
    $tests = ['abstract' => 'isAbstract', 'final' => 'isFinal', 'public' => 'isPublic', 'protected' => 'isProtected',
        'private' => 'isPrivate', 'protected(set)' => 'isProtectedSet', 'private(set)' => 'isPrivateSet',
        'static' => 'isStatic', 'readonly' => 'isReadOnly'];
    foreach ($tests as $word => $test) {
        if (method_exists($member, $test) && $member->$test()) {
            $words[] = $word;
        }
    }

    return $words;
}

/** Reflection keeps the name `iterable`, which the compiler has replaced since PHP 8.2. */
function type_of($type)
{
    $compiled = ['iterable' => 'Traversable|array', '?iterable' => 'Traversable|array|null'];

    return PHP_VERSION_ID >= 80200 ? $compiled[(string) $type] ?? (string) $type : (string) $type;
}

function words(...$words)
{
    return implode(' ', array_filter($words, 'strlen'));
}

/** Only a value that needs no constant to be looked up can be compared, and the caller knows which those are. */
function value_of($read)
{
    try {
        $value = $read();
    } catch (Throwable) {
        return null;
    }

    return is_scalar($value) || $value === null ? serialize($value) : null;
}

function describe_constant(ReflectionClassConstant $constant)
{
    if (PHP_VERSION_ID >= 80100 && $constant->isEnumCase()) {
        return ["case $constant->name", value_of(fn () => $constant->getValue()->value ?? [])];
    }
    $type = PHP_VERSION_ID >= 80300 ? type_of($constant->getType()) : '';

    return [words(...modifiers_of($constant), ...['const', $type, $constant->name]), value_of([$constant, 'getValue'])];
}

function describe_property(ReflectionProperty $property)
{
    return [
        words(...modifiers_of($property), ...[type_of($property->getType()), "\$$property->name"]),
        $property->hasDefaultValue() ? value_of([$property, 'getDefaultValue']) : null,
    ];
}

/** As our signatures, but for default values. */
function describe_method(ReflectionMethod $method)
{
    $parameters = array_map(fn ($parameter) => words(
        type_of($parameter->getType()),
        ($parameter->isPassedByReference() ? '&' : '') . ($parameter->isVariadic() ? '...' : '') . "\$$parameter->name"
    ), $method->getParameters());

    return [
        'head' => words(...modifiers_of($method), ...['function ']) . ($method->returnsReference() ? '&' : '')
            . "$method->class::$method->name",
        'parameters' => $parameters,
        'returns' => $method->hasReturnType() ? ': ' . type_of($method->getReturnType()) : '',
        'lines' => [$method->getStartLine(), $method->getEndLine()],
    ];
}

function describe_class(ReflectionClass $class)
{
    $isEnum = PHP_VERSION_ID >= 80100 && $class->isEnum();
    $kind = $class->isInterface() ? 'interface' : ($class->isTrait() ? 'trait' : ($isEnum ? 'enum' : 'class'));
    $isOwn = fn ($member) => $member->class === $class->name;
    $isWrittenHere = fn ($method) => $isOwn($method) && $method->getFileName() === $class->getFileName()
        && $method->getStartLine() >= $class->getStartLine() && $method->getEndLine() <= $class->getEndLine();
    $members = $methods = $fromTraits = [];
    foreach (array_filter($class->getReflectionConstants(), $isOwn) as $constant) {
        $members[$constant->name] = describe_constant($constant);
    }
    foreach ($isEnum ? [] : array_filter($class->getProperties(), $isOwn) as $property) {
        $members["\$$property->name"] = describe_property($property);
    }
    foreach (array_filter($class->getMethods(), $isWrittenHere) as $method) {
        $methods["$class->name::$method->name"] = describe_method($method);
    }
    // Reflection does not say whether a class has a member from a trait, or repeats it.
    foreach ($class->getTraits() as $trait) {
        array_push($fromTraits, ...array_column($trait->getReflectionConstants(), 'name'));
        array_push($fromTraits, ...preg_filter('/^/', '$', array_column($trait->getProperties(), 'name')));
    }
    $parent = $class->getParentClass() ?: null;
    $inherited = $parent ? $parent->getInterfaceNames() : [];
    foreach ($class->getInterfaces() as $interface) {
        array_push($inherited, ...$interface->getInterfaceNames());
    }

    return [
        'head' => words(...($kind === 'class' ? modifiers_of($class) : []), ...[$kind, $class->name]),
        'lines' => [$class->getStartLine(), $class->getEndLine()],
        'parent' => $parent?->name,
        'interfaces' => $class->getInterfaceNames(),
        'inherited interfaces' => $inherited,
        'traits' => $class->getTraitNames(),
        'members' => $members,
        'members of traits' => $fromTraits,
        'methods' => $methods,
    ];
}

$files = json_decode(stream_get_contents(STDIN), true);
spl_autoload_register(function ($name) use ($files) {
    $file = $files['all'][$name] ?? '/usr/share/php/' . strtr($name, '\\', '/') . '.php';
    is_file($file) && require_once $file;
});
foreach ($files['wanted'] as $name) {
    try {
        $class = new ReflectionClass($name);
        $description = $class->getFileName() === $files['all'][$name] ? describe_class($class) : null;
    } catch (Throwable) {
        // Its parent belongs to a package that is not installed.
        $description = null;
    }
    echo base64_encode(serialize($description)), "\n";
}
