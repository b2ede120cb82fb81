--TEST--
vld find searches calls, opcodes and strings, in all code that some php.ini would compile
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

/** Without the ops, which differ between PHP versions. */
function find(...$arguments)
{
    ob_start();
    show(['find', ...$arguments]);
    echo preg_replace('/^(\S+:\d+: \S+): .*?(  ; .*)?$/m', '$1$2', ob_get_clean());
}

copy(__DIR__ . '/../fixtures/find/calls.php', 'calls.php');
find('--call=system,exec,shell_exec,passthru', 'calls.php');
find('--dynamic', 'calls.php', '-d', 'zend.assertions=-1');
find('--call=*::system', '--string=yste', 'calls.php');
find('--call=none', 'calls.php');
show(['find', '--opcode=zend_echo,STRLEN', '--string=system', '-r', 'echo "system", strlen($a);']);
show(['find', '--call=\\system', '--view=json', '-r', '$f = "system"; $f();']);

files([
    'tags/on.php' => '<? system(1);',
    'tags/off.php' => "<? /* ?>\n<?php system(1); // */",
    'tags/both.php' => "<?php system(1); system(2) ?>\n<? system(3);",
    'tags/xml.php' => "<?xml version='1.0'?>\n<?php system(1);",
    'version.php' => "<?php PHP_VERSION_ID < 70000 && system(1);\nif (1 << 32 === 0) { system(2); }",
    'dead.php' => "<?php return;\nsystem(1);\n\$f = 'system'; \$f();\nif (\$a) { function g() { system(2); } }",
    'uploads/favicon.ico' => "\0\0\1\0<?\xff\xfe(<?php system(1);",
    'uploads/photo.jpg' => "\xff\xd8<?\xff)",
    'broken.php' => '<? }',
    "odd/\e[2J.php" => '<?php function f() { system("\e"); }',
]);
find('--call=system', 'tags', 'version.php', 'dead.php', 'odd');
find('--call=system', '--suffixes=*', 'uploads');
find('--call=system', 'broken.php', 'tags/on.php');
find('--call=system', '--only=f', 'odd', 'dead.php');
find('--call=system', '--only=none', 'dead.php');
find('calls.php');
?>
--EXPECTF--
$ vld find --call=system,exec,shell_exec,passthru calls.php
calls.php:8: App\run
calls.php:9: App\run
calls.php:10: App\run
calls.php:11: App\run  ; calls passthru
calls.php:12: App\run  ; calls system
calls.php:14: App\run  ; calls system
calls.php:15: App\run
$ vld find --dynamic calls.php -d zend.assertions=-1
calls.php:16: App\run  ; dynamic
$ vld find --call=*::system --string=yste calls.php
calls.php:12: App\run
calls.php:17: App\run
calls.php:18: App\run
$ vld find --call=none calls.php
[1]
$ vld find --opcode=zend_echo,STRLEN --string=system -r echo "system", strlen($a);
Command line code:1: {main}: ECHO "system"
Command line code:1: {main}: ~%d = STRLEN $a
Command line code:1: {main}: ECHO ~%d
$ vld find --call=\system --view=json -r $f = "system"; $f();
{"schema":1,"type":"match","php":"%s","file":"Command line code","line":1,"name":"{main}","match":"call","opcode":"INIT_DYNAMIC_CALL","text":"INIT_DYNAMIC_CALL (0 args) $f","target":"system","built":true,"dead":false}
$ vld find --call=system tags version.php dead.php odd
tags/both.php:1: {main}
tags/both.php:1: {main}
tags/both.php:2: {main}
tags/off.php:2: {main}
tags/on.php:1: {main}
tags/xml.php:2: {main}
version.php:1: {main}
version.php:2: {main}
dead.php:2: {main}  ; dead
dead.php:3: {main}  ; calls system, dead
dead.php:4: g  ; dead
odd/\x1B[2J.php:1: f
$ vld find --call=system --suffixes=* uploads
uploads/favicon.ico:1: {main}
! vld: left out 1 file that holds <? but is not named like PHP, and does not compile
$ vld find --call=system broken.php tags/on.php
tags/on.php:1: {main}
! vld: broken.php:1: Unmatched '}'
[2]
$ vld find --call=system --only=f odd dead.php
odd/\x1B[2J.php:1: f
$ vld find --call=system --only=none dead.php
! vld: nothing is left by --only=none
! A pattern matches a name with its namespace ('App\Cart::add', '*Cart::add') or a path ('src/*').
[2]
$ vld find calls.php
! vld: say what to find, with --call, --dynamic, --opcode or --string
! Try 'vld find --help'.
[2]
