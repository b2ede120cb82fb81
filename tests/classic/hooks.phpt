--TEST--
Property hooks follow their class
--SKIPIF--
<?php PHP_VERSION_ID >= 80400 or die('skip hooks came with PHP 8.4');
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$code = 'class A { public $p { get => 1; set {} } } class B extends A { public $p { get => parent::$p::get(); } }'
    . ' echo trim($x);';
$dump = run_php(['vld.execute' => 0], ['-r', $code])->err;
preg_match_all('/^(Class|Property|End of|function name:).*|(FRAMELESS_ICALL_1|INIT_PARENT\w+) +\w+/m', $dump, $lines);
echo preg_replace('/ +/', ' ', implode("\n", $lines[0])), "\n";
?>
--EXPECT--
function name: (null)
FRAMELESS_ICALL_1 trim
Class A: [no user functions]
Property p:
function name: $p::get
function name: $p::set
End of property p:
Class B: [no user functions]
Property p:
function name: $p::get
INIT_PARENT_PROPERTY_HOOK_CALL get
End of property p:
