--TEST--
vld coverage: --only and --exclude choose what they would have chosen for the run
--FILE--
<?php
require __DIR__ . '/coverage.inc';

files(['lib/app.php' => <<<'PHP'
    <?php
    namespace App;
    class Cart {
        function add() {
            return fn () => 1;
        }
        function clear() { return 2; }
    }
    $top = fn () => 3;
    (new Cart())->add();
    PHP]);
record('.', '-o', 'all.jsonl', 'lib/app.php');
foreach (['--only=*cart::a?d', '--only={main}', '--exclude=App\Cart::add,{main}', '--only=lib/*', '--only=./lib'] as $filter) {
    record('.', $filter, '-o', 'some.jsonl', 'lib/app.php');
    same($filter, coverage('some.jsonl', '--view=lcov'), coverage('all.jsonl', $filter, '--view=lcov'));
}
// PHP 8.0 keeps closures among the functions, before the classes, so each heading is looked for alone.
show(['coverage', 'all.jsonl', '--only=*::add', '--view=listing'], [], '/function App.Cart/');
show(['coverage', 'all.jsonl', '--only=*::add', '--view=listing'], [], '/function \S*\{closure|never/');
show(['coverage', 'all.jsonl', '--exclude=app.php']);
?>
--EXPECTF--
--only=*cart::a?d: same
--only={main}: same
--exclude=App\Cart::add,{main}: same
--only=lib/*: same
--only=./lib: same
$ vld coverage all.jsonl --only=*::add --view=listing
public function App\Cart::add()    $PWD/lib/app.php:4-6
$ vld coverage all.jsonl --only=*::add --view=listing
%Sfunction %S{closure%S}()    $PWD/lib/app.php:5
lib/app.php:5: {closure} in App\Cart::add: never ran
$ vld coverage all.jsonl --exclude=app.php
! vld: nothing is left by --exclude=app.php
! A pattern matches %s
[2]
