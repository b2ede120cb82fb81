--TEST--
vld unpack prints layers as safe text, and says what stays hidden
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

copy(ROOT . '/examples/packed.php', 'packed.php');
show(['unpack', 'packed.php']);
show(['unpack', 'packed.php', '--view=listing'], [], '/Layer|ECHO/');

$source = "touch('ran.txt'); // \e[2J\xff\u{202e}\u{e9}\r\n\techo 1;\r";
files(['bytes.php' => "<?php if (extension_loaded('vld')) exit;\neval(hex2bin('" . bin2hex($source) . "'));"]);
show(['unpack', 'bytes.php']);
$records = array_map('json_decode', explode("\n", trim(vld(['unpack', 'bytes.php', '--view=json'])[0])));
echo implode(' ', array_column($records, 'type')), "\n";
var_dump(base64_decode($records[0]->source_base64) === $source, file_exists('ran.txt'));

foreach (
    [
        'echo 1;',
        'if ($_GET) eval("echo 1;"); else eval("echo 2;");',
        'eval($_GET ? "echo 1;" : "echo 2;");',
        "\$key = \$_POST['key'];\neval('eval(\"abc\" ^ \$key);');",
        'function later($code) { eval($code); }',
        'function run($c) { eval($c); } run("echo 1;"); function later() { array_map("run", $_GET); }',
        'eval($unset);',
        'eval("echo 1");',
        'include "config.php";',
        'include "a" . $_GET["page"];',
        'include "data:,text";',
        'file_put_contents("made.php", "text"); include "made.php";',
        '$c = "echo 1;"; require "config.php"; eval($c);',
        'require "config.php"; $c = "echo 1;"; eval($c);',
        '$f = strrev("metsys"); $f("true");',
        '$_COOKIE["f"]("true");',
        'array_map($_GET["f"], [1]);',
        'create_function("", "echo 1;");',
        '$f = "ass" . "ert"; $f($_POST["a"]);',
        'array_map("assert", $_POST);',
        'preg_replace("/a/e", "f()", "a");',
        'preg_replace("/e/", "f()", "a");',
        'filter_var("a", FILTER_CALLBACK, ["options" => $_GET["f"]]);',
        'eval(call_user_func("strrev", ";1 ohce"));',
        'eval(file_get_contents("packed.php"));',
        '$a = 1; if ($a > 1) eval($_POST["a"]);',
        'if (strlen(__FILE__) == 1) eval($_POST["a"]);',
    ] as $code
) {
    show(['unpack', '-r', $code]);
}

show(['unpack', '-r', 'eval(gzinflate("x"));', '-d', 'disable_functions=gzinflate']);
show(['unpack', '-r', 'eval($_GET["a"]);', '--view=json']);
files(['tags.php' => '<? eval("echo 1;"); /* ?><?php eval("echo 2;"); // */', 'broken.php' => '<?php }']);
show(['unpack', 'tags.php']);
show(['unpack', 'broken.php']);
show(['unpack', 'packed.php', 'tags.php']);
?>
--EXPECTF--
$ vld unpack packed.php
// Layer 1, from the eval at packed.php:2 (33 bytes)
eval(strrev(';"n\\olleh" ohce'));

// Layer 2, from the eval at layer 1:1 (15 bytes)
echo "hello\n";
$ vld unpack packed.php --view=listing
// Layer 1, from the eval at packed.php:2 (33 bytes)
// Layer 2, from the eval at layer 1:1 (15 bytes)
        B0        0  ECHO "hello\n"
$ vld unpack bytes.php
// Layer 1, from the eval at bytes.php:2 (42 bytes)
touch('ran.txt'); // \x1B[2J\xFF\xE2\x80\xAE\xC3\xA9
	echo 1;\x0D
layer body
bool(true)
bool(false)
$ vld unpack -r echo 1;
! vld: Command line code: it would eval nothing
$ vld unpack -r if ($_GET) eval("echo 1;"); else eval("echo 2;");
// Layer 1, from the eval at Command line code:1 (7 bytes)
echo 1;

// Layer 2, from the eval at Command line code:1 (7 bytes)
echo 2;
$ vld unpack -r eval($_GET ? "echo 1;" : "echo 2;");
// Layer 1, from the eval at Command line code:1 (7 bytes)
echo 2;

// Layer 2, from the eval at Command line code:1 (7 bytes)
echo 1;
$ vld unpack -r $key = $_POST['key'];\neval('eval("abc" ^ $key);');
// Layer 1, from the eval at Command line code:2 (19 bytes)
eval("abc" ^ $key);
! vld: layer 1:1: eval gets an unknown value: $_POST['key'] comes from outside (line 1)
[1]
$ vld unpack -r function later($code) { eval($code); }
! vld: Command line code:1: eval gets an unknown value: it is up to the code that calls later (line 1)
[1]
$ vld unpack -r function run($c) { eval($c); } run("echo 1;"); function later() { array_map("run", $_GET); }
// Layer 1, from the eval at Command line code:1 (7 bytes)
echo 1;
! vld: Command line code:1: note: calls run by a computed name
! vld: Command line code:1: eval gets an unknown value: it is up to the code that calls run (line 1)
[1]
$ vld unpack -r eval($unset);
! vld: Command line code:1: eval gets an unknown value: $unset is not set by this script (line 1)
[1]
$ vld unpack -r eval("echo 1");
// Layer 1, from the eval at Command line code:1 (6 bytes)
echo 1
! vld: layer 1:1: it does not compile: syntax error, unexpected end of file, expecting "," or ";"
[1]
$ vld unpack -r include "config.php";
! vld: Command line code:1: note: includes config.php, which is not read
! vld: Command line code: it would eval nothing
$ vld unpack -r include "a" . $_GET["page"];
! vld: Command line code:1: an include gets an unknown path: $_GET['page'] comes from outside (line 1)
[1]
$ vld unpack -r include "data:,text";
! vld: Command line code:1: an include runs code that is not shown, from data:,text
[1]
$ vld unpack -r file_put_contents("made.php", "text"); include "made.php";
! vld: Command line code:1: an include runs code that is not shown, from made.php: file_put_contents() is not followed (line 1)
[1]
$ vld unpack -r $c = "echo 1;"; require "config.php"; eval($c);
! vld: Command line code:1: note: includes config.php, which is not read
! vld: Command line code:1: eval gets an unknown value: an include is not followed (line 1)
[1]
$ vld unpack -r require "config.php"; $c = "echo 1;"; eval($c);
// Layer 1, from the eval at Command line code:1 (7 bytes)
echo 1;
! vld: Command line code:1: note: includes config.php, which is not read
! vld: Command line code:1: this holds only if other code has left no reference, object or function in the way: an include is not followed (line 1)
[1]
$ vld unpack -r $f = strrev("metsys"); $f("true");
! vld: Command line code:1: note: calls system by a computed name
! vld: Command line code: it would eval nothing
$ vld unpack -r $_COOKIE["f"]("true");
! vld: Command line code:1: a call has an unknown target: $_COOKIE['f'] comes from outside (line 1)
[1]
$ vld unpack -r array_map($_GET["f"], [1]);
! vld: Command line code:1: a call has an unknown target: $_GET['f'] comes from outside (line 1)
[1]
$ vld unpack -r create_function("", "echo 1;");
! vld: Command line code:1: create_function() could run a string as code, in an older PHP
[1]
$ vld unpack -r $f = "ass" . "ert"; $f($_POST["a"]);
! vld: Command line code:1: note: calls assert by a computed name
! vld: Command line code:1: assert() could run a string as code, in an older PHP: $_POST['a'] comes from outside (line 1)
[1]
$ vld unpack -r array_map("assert", $_POST);
! vld: Command line code:1: note: calls assert by a computed name
! vld: Command line code:1: assert() could run a string as code, in an older PHP
[1]
$ vld unpack -r preg_replace("/a/e", "f()", "a");
! vld: Command line code:1: preg_replace() could run a string as code, in an older PHP
[1]
$ vld unpack -r preg_replace("/e/", "f()", "a");
! vld: Command line code: it would eval nothing
$ vld unpack -r filter_var("a", FILTER_CALLBACK, ["options" => $_GET["f"]]);
! vld: Command line code:1: a call has an unknown target: $_GET['f'] comes from outside (line 1)
[1]
$ vld unpack -r eval(call_user_func("strrev", ";1 ohce"));
! vld: Command line code:1: note: calls strrev by a computed name
! vld: Command line code:1: eval gets an unknown value: call_user_func() is not followed (line 1)
[1]
$ vld unpack -r eval(file_get_contents("packed.php"));
! vld: Command line code:1: eval gets an unknown value: file_get_contents() is not followed (line 1)
[1]
$ vld unpack -r $a = 1; if ($a > 1) eval($_POST["a"]);
! vld: Command line code:1: note: an eval here can never run
! vld: Command line code: it would eval nothing
$ vld unpack -r if (strlen(__FILE__) == 1) eval($_POST["a"]);
! vld: Command line code:1: an eval here was not reached, but could run elsewhere
[1]
$ vld unpack -r eval(gzinflate("x")); -d disable_functions=gzinflate
! vld: Command line code:1: eval gets an unknown value: this PHP lacks gzinflate(), which needs its zlib extension (line 1)
[1]
$ vld unpack -r eval($_GET["a"]); --view=json
{"schema":1,"type":"finding","php":"%s","file":"Command line code","layer":0,"line":1,"kind":"unknown_eval","hides":true,"subject":"","reason":"$_GET['a'] comes from outside (line 1)","message":"eval gets an unknown value: $_GET['a'] comes from outside (line 1)"}
[1]
$ vld unpack tags.php
// Layer 1, from the eval at tags.php:1 (7 bytes)
echo 1;

// Layer 2, from the eval at tags.php:1 (7 bytes)
echo 2;
$ vld unpack broken.php
! vld: broken.php:1: Unmatched '}'
[2]
$ vld unpack packed.php tags.php
! vld: unpack takes one file
! Try 'vld unpack --help'.
[2]
