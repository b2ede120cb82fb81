--TEST--
An array is shown whole up to the limit on its elements, and as a note past it
--SKIPIF--
<?php
PHP_VERSION_ID < 80200 || die('skip this PHP folds no large constant array, so only a vast file could hold a vast one');
?>
--FILE--
<?php
require __DIR__ . '/shapes.inc';

$constants = 'const L0 = 1;';
for ($level = 1; $level <= 12; $level++) {
    $constants .= "const L$level = [" . str_repeat('self::L' . ($level - 1) . ',', 10) . '];';
}
run(view_command('listing', scratch_file('vast.php', "<?php class C { $constants }")));
preg_match_all('/const L(\d+) = (.*)$/m', strstr(file_get_contents(view_file('listing')), "const L0 = 1\n"), $members);
$values = array_combine($members[1], $members[2]);
var_dump(preg_match_all('/\b1\b/', $values[6]));
echo $values[7], "\n", $values[12], "\n";
?>
--EXPECTF--
int(1000000)
%Sarray of more than 10000000 elements%S
%Sarray of more than 10000000 elements%S
