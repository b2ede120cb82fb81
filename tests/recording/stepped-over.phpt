--TEST--
Branches: ops that the engine steps over, and conditions that run other code
--FILE--
<?php
require __DIR__ . '/recording.inc';

$run = record('branches', <<<'PHP'
    class Text {
        function __construct(private $make) {}
        function __toString() { return ($this->make)(); }
        function __isset($name) { throw new Exception(); }
    }
    function attempt($function, ...$arguments) { try { $function(...$arguments); } catch (Throwable) {} }

    function loop_at_start() { do { echo 'a'; } while (func_get_arg(0) == 'again'); }
    attempt('loop_at_start', new Text(fn () => throw new Exception()));
    attempt('loop_at_start', 'no');
    attempt('loop_at_start', 'no');

    function loop_after_parameters($n) { do { echo 'a'; } while (--$n); }
    loop_after_parameters(2);

    function loop_in_generator() { do { yield; } while (func_num_args()); echo 'a'; }
    loop_in_generator()->current();
    loop_in_generator()->current();

    function never_started() { echo 'a'; yield; if (func_num_args()) { echo 'b'; } }
    $generator = never_started();

    function wrong_type(int $n) { if ($n) { echo 'a'; } }
    attempt('wrong_type', []);

    function globals($n) { if ($n) { if ($n > 1) { global $a; } global $b; } global $c; echo 'a'; }
    globals(2);
    globals(2);

    function nullsafe($object) { if (isset($object?->field)) { echo 'a'; } echo 'b'; }
    attempt('nullsafe', new Text(null));

    function cut_short($fail) { if ($fail) { echo 'a'; $fail(); } echo 'b'; }
    attempt('cut_short', fn () => throw new Exception());
    attempt('cut_short', null);

    // The inner call passes the same comparison while the outer one is in the middle of it.
    function reentered($value) { if ($value == 'yes') { echo 'a'; } echo 'b'; }
    reentered(new Text(function () { reentered('yes'); return 'no'; }));

    function loop_in_finally() {
        for ($i = 0; $i < 2; $i++) {
            try { try { $i && throw new Exception(); } finally { } } finally { do { echo 'a'; } while ($i > 5); }
        }
    }
    attempt('loop_in_finally');

    function last_catch($error) { try { throw $error; } catch (Missing | Exception) { echo 'a'; } }
    attempt('last_catch', new Error());
    PHP);

foreach (array_filter($run->bodies, fn ($body) => $body['kind'] === 'function') as $body) {
    echo "$body[name]: ", echoes_of($body), ' [', choices_of($body), '], ', count(array_column($body['blocks'], 'stopped_at')),
        " cut short\n";
}
?>
--EXPECT--
attempt:  [+caught -not caught], 0 cut short
loop_at_start: +a [+false -true], 0 cut short
loop_after_parameters: +a [+false +true], 0 cut short
loop_in_generator: -a [-false -true], 1 cut short
never_started: -a -b [-true -false], 1 cut short
wrong_type: -a [-true -false], 1 cut short
globals: +a [+true -false | +true -false], 0 cut short
nullsafe: -a -b [+not null -null], 1 cut short
cut_short: +a +b [+true +false], 1 cut short
reentered: +a +b [+true +false], 0 cut short
loop_in_finally: +a [+true +false | +resume +rethrow | +false -true | +resume +rethrow | -false +true], 0 cut short
last_catch: -a [-caught +not caught | -caught +not caught], 0 cut short
