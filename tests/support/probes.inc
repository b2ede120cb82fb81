<?php

// What generated programs call. Each probe takes the line that it stands on, and logs [line, outcome].

class Red extends Exception
{
}

class Green extends Exception
{
}

class Blue extends Exception
{
}

class Thing
{
    public $field = 1;

    public function use($value)
    {
        return $value;
    }
}

class Run
{
    /** After this many probes every condition is false, which ends all loops. */
    public const FUEL = 150;

    public static $log = [];

    /** By the length of the log: a function to call when it gets that long. */
    public static $alarms = [];

    public static function note($line, $outcome)
    {
        self::$log[] = [$line, $outcome];
        isset(self::$alarms[count(self::$log)]) && self::$alarms[count(self::$log)]();

        return $outcome;
    }

    public static function choose($line, $outcomes)
    {
        return self::note($line, $outcomes[mt_rand(0, count($outcomes) - 1)]);
    }
}

/** Outcome: null. Returns a true value. */
function step($line)
{
    Run::note($line, null);

    return $line;
}

/** Outcome: a bool, which is also the truth of the condition on that line. The same goes for bit() and thing(). */
function cond($line)
{
    return Run::choose($line, count(Run::$log) < Run::FUEL ? [true, false] : [false]);
}

function bit($line)
{
    return (int) cond($line);
}

function thing($line)
{
    return cond($line) ? new Thing() : null;
}

/** Outcome: the subject of a switch or match. It is sometimes of the wrong type for a jump table. */
function pick_int($line)
{
    return Run::choose($line, [0, 1, 2, 3, 4, 5, 6, '1', '3']);
}

function pick_string($line)
{
    return Run::choose($line, ['a', 'b', 'c', 'd', 'e', 'f', 'g', 0]);
}

/** Outcome: how many items the foreach gets. */
function items($line)
{
    return array_fill(0, Run::choose($line, count(Run::$log) < Run::FUEL ? [0, 1, 2] : [0]), 1);
}

/** Outcome: the class of the exception that it returns. */
function error($line)
{
    $class = Run::choose($line, ['Red', 'Green', 'Blue']);

    return new $class();
}

/** Outcome: the class of the exception that it throws. */
function abort($line)
{
    throw error($line);
}

/** As step() or as abort(). */
function risky($line)
{
    return mt_rand(0, 2) ? step($line) : abort($line);
}

/** Runs a program, and returns its log. A generator is sometimes destroyed at a yield, which logs [0, 'abandoned']. */
function run_program($function, $run)
{
    mt_srand($run);
    Run::$log = [];
    try {
        $result = $function();
        while ($result instanceof Generator && $result->valid()) {
            if (mt_rand(0, 5) === 0) {
                Run::note(0, 'abandoned');
                break;
            }
            $result->next();
        }
        unset($result);
    } catch (Red | Green | Blue | UnhandledMatchError) {
    } catch (Error $error) {
        // An abandoned generator can still get to a yield, by catching what its finally throws.
        str_contains($error->getMessage(), 'Cannot yield from finally') || throw $error;
    }

    return Run::$log;
}
