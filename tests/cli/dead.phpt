--TEST--
vld dead finds source that can never run, and nothing else
--FILE--
<?php
require __DIR__ . '/cli.inc';

copy(__DIR__ . '/../fixtures/cli/dead.php', 'dead.php');
copy(__DIR__ . '/../fixtures/cli/live.php', 'live.php');

show(['dead', '.']);
show(['dead', 'live.php']);
show(['dead', 'live.php'], ['php' => ['-n', '-dzend.assertions=-1']]);
show(['dead', 'dead.php', '--exclude=Shop::*,{main}']);
show(['dead', '-r', "f();\nfor (;;) {\n    g();\n}\nh();"]);

$text = "<?php\nfunction f() { return;\nf(); }";
files(["odd/\e\xff.php" => $text, 'odd/cr.php' => strtr($text, "\n", "\r"), 'odd/broken.php' => '<?php }']);
show(['dead', 'odd']);
show(['dead', 'odd', '--view=json']);
?>
--EXPECTF--
$ vld dead .
./dead.php:9: after the throw on line 8
./dead.php:13: after the break, continue or goto on line 12
./dead.php:16: after the return on line 15
./dead.php:22: the condition on line 21 is always false
./dead.php:28: the loop on line 25 never ends
./dead.php:33: the condition on line 30 is always true
./dead.php:38: after the exit on line 36
[1]
$ vld dead live.php
$ vld dead live.php
$ vld dead dead.php --exclude=Shop::*,{main}
$ vld dead -r f();\nfor (;;) {\n    g();\n}\nh();
Command line code:5: the loop on line 2 never ends
[1]
$ vld dead odd
odd/\x1B\xFF.php:3: after the return on line 2
odd/cr.php:3: after the return on line 2
! vld: odd/broken.php:1: Unmatched '}'
[2]
$ vld dead odd --view=json
{"schema":1,"type":"dead","php":"%s","file":"odd/\u001b\ufffd.php","file_base64":"b2RkLxv/LnBocA==","line":3,"name":"f","cause":"return","cause_line":2,"reason":"after the return on line 2"}
{"schema":1,"type":"error","php":"%s","file":"odd/broken.php","line":1,"message":"Unmatched '}'"}
{"schema":1,"type":"dead","php":"%s","file":"odd/cr.php","line":3,"name":"f","cause":"return","cause_line":2,"reason":"after the return on line 2"}
! vld: odd/broken.php:1: Unmatched '}'
[2]
