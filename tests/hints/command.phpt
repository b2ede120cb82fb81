--TEST--
vld hints: its lines, records, filters, errors and exit statuses
--FILE--
<?php
require __DIR__ . '/hints.inc';

files([
    'src/Sum.php' => '<?php namespace App;
        class Sum { function size($a) { return strlen($a) * strlen($a); } }
        file_put_contents("ran", PHP_EOL);',
    'src/odd.php' => "<?php namespace Caf\xE9; count(\$a);",
    'clean.php' => '<?php namespace App; echo \strlen($a);',
    'broken.php' => "<?php namespace App;\necho strlen(\$a);\nbreak;",
]);
show(['hints', 'src']);
show(['hints', 'src', '--view=json']);
show(['hints', 'src', '--only=*::size']);
show(['hints', 'src', 'clean.php', '--only=clean.php']);
show(['hints', 'src', '--only=nothing']);
show(['hints', 'clean.php']);
show(['hints', 'broken.php', 'missing.php', 'src/odd.php']);
show(['hints', 'broken.php', '--view=json']);
show(['hints', '-d', 'disable_functions=doubleval', '-r', 'namespace A; doubleval($a); floatval($a);']);
$ids = array_column(Vld\inspect_file(getcwd() . '/src/Sum.php'), 'id', 'name');
var_dump(file_exists('ran'), hints(['src'])[0]['id'] === $ids['App\Sum::size']);
?>
--EXPECTF--
$ vld hints src
src/Sum.php:2: strlen() is looked up at run time in namespace App; \strlen() compiles to STRLEN
src/Sum.php:3: PHP_EOL is looked up at run time in namespace App; \PHP_EOL compiles to a literal
src/odd.php:1: count() is looked up at run time in namespace Caf\xE9; \count() compiles to COUNT
[1]
$ vld hints src --view=json
{"schema":%d,"type":"hint","php":"%s","file":"src/Sum.php","line":2,"kind":"function","name":"App\\Sum::size","id":"%x","symbol":"strlen","namespace":"App","offset":68,"opcode":"STRLEN","message":"strlen() is looked up at run time in namespace App; \\strlen() compiles to STRLEN"}
{"schema":%d,"type":"hint","php":"%s","file":"src/Sum.php","line":2,"kind":"function","name":"App\\Sum::size","id":"%x","symbol":"strlen","namespace":"App","offset":81,"opcode":"STRLEN","message":"strlen() is looked up at run time in namespace App; \\strlen() compiles to STRLEN"}
{"schema":%d,"type":"hint","php":"%s","file":"src/Sum.php","line":3,"kind":"constant","name":"{main}","id":"%x","symbol":"PHP_EOL","namespace":"App","offset":130,"message":"PHP_EOL is looked up at run time in namespace App; \\PHP_EOL compiles to a literal"}
{"schema":%d,"type":"hint","php":"%s","file":"src/odd.php","line":1,"kind":"function","name":"{main}","id":"%x","symbol":"count","namespace":"Caf\ufffd","namespace_base64":"Q2Fm6Q==","offset":22,"opcode":"COUNT","message":"count() is looked up at run time in namespace Caf\ufffd; \\count() compiles to COUNT","message_base64":"Y291bnQoKSBpcyBsb29rZWQgdXAgYXQgcnVuIHRpbWUgaW4gbmFtZXNwYWNlIENhZuk7IFxjb3VudCgpIGNvbXBpbGVzIHRvIENPVU5U"}
[1]
$ vld hints src --only=*::size
src/Sum.php:2: strlen() is looked up at run time in namespace App; \strlen() compiles to STRLEN
[1]
$ vld hints src clean.php --only=clean.php
$ vld hints src --only=nothing
! vld: nothing is left by --only=nothing
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
$ vld hints clean.php
$ vld hints broken.php missing.php src/odd.php
src/odd.php:1: count() is looked up at run time in namespace Caf\xE9; \count() compiles to COUNT
! vld: broken.php:3: 'break' not in the 'loop' or 'switch' context
! vld: missing.php: No such file or directory
[2]
$ vld hints broken.php --view=json
{"schema":%d,"type":"error","php":"%s","file":"broken.php","line":3,"message":"'break' not in the 'loop' or 'switch' context"}
! vld: broken.php:3: 'break' not in the 'loop' or 'switch' context
[2]
$ vld hints -d disable_functions=doubleval -r namespace A; doubleval($a); floatval($a);
Command line code:1: floatval() is looked up at run time in namespace A; \floatval() compiles to CAST
[1]
bool(false)
bool(true)
