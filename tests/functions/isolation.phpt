--TEST--
The functions run nothing, declare nothing, and see nothing that is loaded
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$file = scratch_file('loaded.php', <<<'PHP'
<?php
class Parental { function __construct() { echo "constructed\n"; } }
class Offspring extends Parental { function f($optional = 1, $required) {} }
function declared() { return [LIMIT, $_ENV, new class {}]; }
echo "ran\n";
__halt_compiler();
PHP);
$before = Vld\inspect_file($file);
var_dump(function_exists('declared'), class_exists('Offspring'), isset($GLOBALS['_ENV']));

define('LIMIT', 3);
@include $file;
error_clear_last();
set_error_handler(fn () => print "the error handler ran\n");
spl_autoload_register(fn () => print "the autoloader ran\n");
$ids = fn () => [spl_object_id(new stdClass()), (int) fopen('php://memory', 'r')];
[$object, $resource] = $ids();

var_dump(Vld\inspect_file($file) === $before, $ids() === [$object, $resource + 1], error_get_last());
echo Vld\inspect_code('class Late extends Parental {}')[0]['ops'][0]['opcode'], "\n";
try {
    Vld\inspect_code('class A { function __construct() { echo "ran"; } } #[Attribute(new A)] class B {}');
} catch (CompileError) {
    // PHP 8.0 has no "new" there.
}
var_dump(new Offspring() instanceof Parental);
?>
--EXPECT--
bool(false)
bool(false)
bool(false)
ran
bool(true)
bool(true)
NULL
DECLARE_CLASS
constructed
bool(true)
