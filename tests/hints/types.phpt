--TEST--
What turns off type inference gets a hint in a function with a loop, and the advice turns it on again
--FILE--
<?php
require __DIR__ . '/hints.inc';

files(['a.php' => <<<'PHP'
    <?php
    namespace App;
    class Sum {
        function each($list) {
            foreach ($list as $item) {
                echo $item;
            }
            try
            {
                // The first op comes much later.
                A::try();
            } finally {}
        }
    }
    function packs($n) { for ($i = 0; $i < $n; $i++) {} return compact('i'); }
    function unpacks($a) { \extract($a); while ($n--) {} }
    function byName($a) { do { $$a = 1; } while ($a); }
    function includes($a) { again: require $a; goto again; }
    $f = function ($a) { while ($a) { $a = get_defined_vars(); } };

    function noLoop($a) { try { f(); return compact('a'); } finally { g(); } }
    function noRealLoop() { do { extract([]); } while (false); return; while (f()) {} }
    function loopInClosure() { try { return function () { while (f()) {} }; } finally {} }
    function noObstacle() { while ($_GET) { $GLOBALS['a'] = func_get_arg(0); } }
    try { while (f()) {} } finally {}
    PHP]);
show(['hints', 'a.php']);
echo json_encode(array_intersect_key(hints(['a.php'])[0], array_flip(['line', 'kind', 'cause', 'loop_line']))), "\n";

// The engine's own inference agrees, where we can ask it.
$advised = '<?php function packs($n) { for ($i = 0; $i < $n; $i++) {} return ["i" => $i]; }';
$options = ['types' => true, 'filename' => getcwd() . '/a.php'];
$lacksTypes = fn ($code) => array_column(Vld\inspect_code($code, $options), 'no_types', 'name');
var_dump(PHP_VERSION_ID < 80100 || [] === $lacksTypes($advised) + array_diff_key(
    array_column(Vld\find_hints(file_get_contents('a.php'), $options), 'line', 'name'),
    $lacksTypes(file_get_contents('a.php')),
));
?>
--EXPECTF--
$ vld hints a.php
a.php:8: the try turns off type inference for all of App\Sum::each, with its loop on line 5; move the try or the loop to a function of its own
a.php:15: compact() turns off type inference for all of App\packs, with its loop on line 15; write the array out
a.php:16: extract() turns off type inference for all of App\unpacks, with its loop on line 16; assign each variable by itself
a.php:17: the variable variable turns off type inference for all of App\byName, with its loop on line 17; keep those values in an array
a.php:18: the require turns off type inference for all of App\includes, with its loop on line 18; move the loop to a function of its own
a.php:19: get_defined_vars() turns off type inference for all of %S{closure%S}, with its loop on line 19; move the loop to a function of its own
[1]
{"line":8,"kind":"no_types","cause":"try","loop_line":5}
bool(true)
