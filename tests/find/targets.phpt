--TEST--
Each call knows its target as far as the code tells, and the rest are dynamic
--FILE--
<?php
function targets($code)
{
    $hits = Vld\Internal\find($code, [], true, '*', null, null, true);
    $names = array_map(fn ($hit) => $hit['target'] ?? '?', $hits);
    sort($names);
    echo $code, "\n    ", implode(' ', $names), "\n";
}

targets('eval($a); include $a; require_once "b"; `c`;');
targets('strlen("folded"); is_null($a); intval($a);');
targets('namespace A; trim(implode(array_map(fn () => exec(1), $a))); B\f(); \g();');
targets('namespace A; function system() {} system();');
targets('namespace A; if ($a) { function system() {} } system();');
targets('class A extends B { function f() { $this->a(); self::b(); parent::c(); fn () => static::d(); $o?->e(); } }');
targets('new A(); new class {}; $c = "B"; new $c(); new $unknown();');
targets('function f($o, $u) { $m = "a"; $o->$m(); A::$m(); $o->$u(); }');
targets('function f($o, $u) { [$o, "a"](); ["A", "b"](); $s = "\\\\A::c"; $s(); [$o, $u](); }');
targets('function f($u) { $f = $u ? "exec" : "system"; $f(); }');
targets('function f($u) { $f = "exec"; if ($u) { $f = $u; } $f(); }');
targets('function f() { foreach (["exec", "system"] as $f) { if (function_exists($f)) { return $f(); } } }');
targets('function f() { $f = base64_decode("ZXhlYw=="); g(); $f(); }');
targets('function f() { $f = "exec"; g($f); $f(); }');
targets('$f = "exec"; g(); $f();');
targets('$f = function () {}; $f(); array_filter($a); array_map(null, $a); usort($a, fn () => 0);');
targets('ob_start("a"); array_udiff($x, $y, "b"); preg_replace_callback_array(["//" => "c"], "");');
targets('array_map(callback: "a", array: []); Closure::fromCallable("b"); new ReflectionFunction("c");');
targets('array_map(...$unknown);');
targets('call_user_func("call_user_func", "exec");');
targets('function f() { $f = "exec"; while (true) { } $f(); }');

function strings($code)
{
    echo $code, ': ', count(Vld\Internal\find($code, [], true, null, null, '*needle*', false)), "\n";
}

strings('needle(); $needle; // needle');
strings('$a = "\x4eEEDLES"; $b = [[1, ["a needle" => 1]]]; $c = "needle $a";');
strings('function f($a = "needle") { static $b = ["needle"]; }');
strings('class A { const B = "needle"; public $c = ["needle"]; }');
strings('match ($a) { "needle", "b" => 1 }; switch ($a) { case "needle": case "b": }');
?>
--EXPECT--
eval($a); include $a; require_once "b"; `c`;
    eval include require_once shell_exec
strlen("folded"); is_null($a); intval($a);
    intval is_null strlen
namespace A; trim(implode(array_map(fn () => exec(1), $a))); B\f(); \g();
    A\B\f array_map exec g implode trim
namespace A; function system() {} system();
    A\system
namespace A; if ($a) { function system() {} } system();
    system
class A extends B { function f() { $this->a(); self::b(); parent::c(); fn () => static::d(); $o?->e(); } }
    ::e A::a A::b A::d B::c
new A(); new class {}; $c = "B"; new $c(); new $unknown();
    ::__construct ::__construct ::__construct ? A::__construct B::__construct
function f($o, $u) { $m = "a"; $o->$m(); A::$m(); $o->$u(); }
    ::a ? A::a
function f($o, $u) { [$o, "a"](); ["A", "b"](); $s = "\\A::c"; $s(); [$o, $u](); }
    ::a ? A::b A::c
function f($u) { $f = $u ? "exec" : "system"; $f(); }
    exec system
function f($u) { $f = "exec"; if ($u) { $f = $u; } $f(); }
    ? exec
function f() { foreach (["exec", "system"] as $f) { if (function_exists($f)) { return $f(); } } }
    exec function_exists system
function f() { $f = base64_decode("ZXhlYw=="); g(); $f(); }
    base64_decode exec g
function f() { $f = "exec"; g($f); $f(); }
    ? g
$f = "exec"; g(); $f();
    ? g
$f = function () {}; $f(); array_filter($a); array_map(null, $a); usort($a, fn () => 0);
    array_filter array_map usort
ob_start("a"); array_udiff($x, $y, "b"); preg_replace_callback_array(["//" => "c"], "");
    a array_udiff b c ob_start preg_replace_callback_array
array_map(callback: "a", array: []); Closure::fromCallable("b"); new ReflectionFunction("c");
    Closure::fromCallable ReflectionFunction::__construct a array_map b c
array_map(...$unknown);
    ? array_map
call_user_func("call_user_func", "exec");
    ? call_user_func call_user_func
function f() { $f = "exec"; while (true) { } $f(); }
    ?
needle(); $needle; // needle: 0
$a = "\x4eEEDLES"; $b = [[1, ["a needle" => 1]]]; $c = "needle $a";: 3
function f($a = "needle") { static $b = ["needle"]; }: 2
class A { const B = "needle"; public $c = ["needle"]; }: 2
match ($a) { "needle", "b" => 1 }; switch ($a) { case "needle": case "b": }: 2
