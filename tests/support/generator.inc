<?php

// Seeded programs that use every kind of control flow, always end, and log what they ran through probes.inc.

require_once __DIR__ . '/harness.inc';

/** The seeds from 1 to $quick, or to VLD_PROGRAMS if that is set. VLD_SEED picks a single one. */
function program_seeds($quick)
{
    return getenv('VLD_SEED') ? [(int) getenv('VLD_SEED')] : range(1, (int) getenv('VLD_PROGRAMS') ?: $quick);
}

/** A file that declares the function program_SEED(). No line holds more than one probe. */
function generate_program($seed)
{
    return (new ProgramWriter($seed))->source();
}

function program_file($seed)
{
    return scratch_file("program_$seed.php", generate_program($seed));
}

/** A script that runs each program $runs times, and prints a line of JSON for each: {seed, logs}. */
function program_driver($seeds, $runs)
{
    $files = array_combine($seeds, array_map('program_file', $seeds));

    return scratch_file('driver.php', sprintf(
        '<?php
        // PHP 8.6 deprecates a return in a finally, which these programs have on purpose.
        error_reporting(E_ALL & ~E_DEPRECATED);
        require %s;
        foreach (%s as $seed => $file) {
            require $file;
            $logs = array_map(fn ($run) => run_program("program_$seed", $seed * 1000 + $run), range(1, %d));
            echo json_encode(["seed" => $seed, "logs" => $logs]), "\n";
        }',
        var_export(__DIR__ . '/probes.inc', true),
        var_export($files, true),
        $runs
    ));
}

/** In the text that it writes, "@" stands for the number of the line. */
class ProgramWriter
{
    private const CONDITIONS = [
        'cond(@)', 'cond(@)', 'bit(@) === 1', 'bit(@) !== 0', 'bit(@) == 1', 'bit(@) > 0', 'bit(@) >= 1',
        'is_object(thing(@))', 'thing(@) instanceof Thing', 'isset(thing(@)->field)', 'isset(thing(@)?->field)',
        'thing(@) !== null',
    ];
    private const INDENT = '    ';

    private $lines = [];
    private $depth = 0;
    private $budget;
    private $yields;
    private $loops = [];   // The loops and switches around here, outermost first: [its first line, is a switch]
    private $finally = 0;  // The first line of the innermost finally around here, or 0
    private $barrier = 0;  // How many of the loops are outside that finally
    private $labels = [];  // By line: [loops, finally]
    private $gotos = [];   // By line: [loops, finally, whether it may go back]

    public function __construct($seed)
    {
        mt_srand($seed);
        $this->budget = mt_rand(3, 24);
        $this->yields = mt_rand(0, 3) === 0;
        $this->write('<?php', "function program_$seed()", '{');
        $this->depth++;
        // Up to PHP 8.4, a goto as the first op can be mistaken for a jump out of a finally.
        $this->write('step(@);');
        while ($this->budget > 0) {
            $this->statement(false);
        }
        $this->depth--;
        $this->write('}');
        $this->resolveGotos();
    }

    public function source()
    {
        $source = '';
        foreach ($this->lines as $index => $line) {
            $source .= str_replace('@', (string) ($index + 1), $line) . "\n";
        }

        return $source;
    }

    private function any($choices)
    {
        return $choices[mt_rand(0, count($choices) - 1)];
    }

    private function write(...$texts)
    {
        foreach (explode("\n", implode("\n", $texts)) as $line) {
            $this->lines[] = str_repeat(self::INDENT, $this->depth) . $line;
        }
    }

    private function condition($depth = 0)
    {
        $part = fn () => $this->condition($depth + 1);

        return match (mt_rand(0, 11 + 10 * $depth)) {
            0, 1 => "({$part()}\n&& {$part()})",
            2, 3 => "({$part()}\n|| {$part()})",
            4 => "!({$part()})",
            5 => $this->any(['true', 'false']),
            default => $this->any(self::CONDITIONS),
        };
    }

    private function value($depth = 0)
    {
        $part = fn () => $this->value($depth + 1);
        $arm = fn () => mt_rand(0, 4) ? $part() : '(throw error(@))';

        return match (mt_rand(0, 8 + 14 * $depth)) {
            0 => "({$this->condition(1)}\n? {$arm()}\n: {$arm()})",
            1 => "(bit(@)\n?: {$arm()})",
            2 => "(thing(@)\n?? {$arm()})",
            3 => "(thing(@)?->use(\n{$part()}))",
            4 => "(cond(@)\n{$this->any(['&&', '||'])} {$arm()})",
            5 => $this->matchExpression($arm),
            6, 7 => 'risky(@)',
            default => 'step(@)',
        };
    }

    /** A subject and its keys. PHP makes a jump table only of enough literals that have one type. */
    private function subjectAndKeys()
    {
        [$subject, $keys] = $this->any([
            ['pick_int(@)', ['0', '1', '2', '3', '4', '5']],
            ['pick_string(@)', ["'a'", "'b'", "'c'", "'d'", "'e'", "'f'"]],
            ['pick_int(@)', ['0', 'func_num_args() + 1', "'b'", '3', '4', '5']],
        ]);

        return [$subject, array_slice($keys, 0, $this->any([1, 2, 3, 5, 6]))];
    }

    private function matchExpression($arm)
    {
        [$subject, $keys] = $this->subjectAndKeys();
        $text = "match ($subject) {\n";
        foreach (array_chunk($keys, mt_rand(2, 3)) as $group) {
            $text .= self::INDENT . implode(', ', $group) . " => {$arm()},\n";
        }

        return $text . (mt_rand(0, 2) ? self::INDENT . "default => {$arm()},\n" : '') . '}';
    }

    private function block($first = [])
    {
        $this->depth++;
        $first && $this->write(...$first);
        for ($left = $this->any([0, 1, 1, 1, 2, 2, 3]); $left > 0; $left--) {
            $this->statement($left === 1);
        }
        $this->depth--;
    }

    private function statement($isLast)
    {
        if (mt_rand(0, 7) === 0) {
            $this->labels[count($this->lines)] = [$this->loops, $this->finally];
            $this->write('line_@:');
        }
        if (mt_rand(0, $isLast ? 2 : 30) === 0) {
            $this->jump();

            return;
        }
        match ($this->budget-- > 0 && $this->depth < 6 ? mt_rand(0, 13) : mt_rand(9, 15)) {
            0, 1 => $this->ifStatement(),
            2, 3, 4 => $this->loop(),
            5 => $this->switchStatement(),
            6, 7, 8 => $this->tryStatement(),
            9 => $this->write("\$value = {$this->value()};"),
            10 => $this->conditionalJump(),
            // PHP cannot yield in the finally of a generator that is being destroyed.
            11, 12 => $this->write($this->yields && !$this->finally ? 'yield step(@);' : 'risky(@);'),
            default => $this->write('step(@);'),
        };
    }

    private function conditionalJump()
    {
        $this->write("if ({$this->any(self::CONDITIONS)}) {");
        $this->depth++;
        mt_rand(0, 1) ? $this->jump() : $this->goto(true);
        $this->depth--;
        $this->write('}');
    }

    private function jump()
    {
        $levels = count($this->loops) - $this->barrier;
        $level = $levels ? mt_rand(1, $levels) : 0;
        $leavesSwitch = $level && $this->loops[count($this->loops) - $level][1];

        match (mt_rand(0, $levels ? 16 : 8)) {
            0 => $this->write('return;'),
            1, 2 => $this->write("return {$this->value(1)};"),
            3, 4, 5 => $this->write('throw error(@);'),
            6, 7 => $this->goto(false),
            8 => $this->write(mt_rand(0, 1) ? 'exit(abort(@));' : 'return step(@);'),
            default => $this->write($leavesSwitch || mt_rand(0, 1) ? "break $level;" : "continue $level;"),
        };
    }

    /** It stays a step() if no label suits it. */
    private function goto($mayGoBack)
    {
        $this->gotos[count($this->lines)] = [$this->loops, $this->finally, $mayGoBack];
        $this->write('step(@);');
    }

    /** PHP allows no jump into a loop, and none into or out of a finally. */
    private function resolveGotos()
    {
        foreach ($this->gotos as $from => [$loops, $finally, $mayGoBack]) {
            $suits = fn ($label, $to) => ($mayGoBack || $to > $from)
                && $label === [array_slice($loops, 0, count($label[0])), $finally];
            $targets = array_keys(array_filter($this->labels, $suits, ARRAY_FILTER_USE_BOTH));
            if ($targets) {
                $label = 'line_' . ($this->any($targets) + 1);
                $this->lines[$from] = str_replace('step(@)', "goto $label", $this->lines[$from]);
            }
        }
    }

    private function ifStatement()
    {
        $this->write("if ({$this->condition()}) {");
        $this->block();
        while (mt_rand(0, 3) === 0) {
            $this->write("} elseif ({$this->condition()}) {");
            $this->block();
        }
        if (mt_rand(0, 1)) {
            $this->write('} else {');
            $this->block();
        }
        $this->write('}');
    }

    private function loop()
    {
        $test = $this->any(self::CONDITIONS) . (mt_rand(0, 3) ? '' : "\n&& {$this->condition(1)}");
        $test = mt_rand(0, 11) ? $test : 'false';
        $guard = ['if (cond(@)) {', '} else {', self::INDENT . 'break;', '}'];
        [$head, $first, $foot] = $this->any([
            ["while ($test) {", [], '}'],
            ['do {', [], "} while ($test);"],
            ["for (step(@);\n$test;\nstep(@)) {", [], '}'],
            ['foreach (items(@) as $item) {', ['step(@);'], '}'],
            ["\$list@ = items(@);\nforeach (\$list" . (count($this->lines) + 1) . ' as &$slot) {', ['step(@);'], '}'],
            [$this->any(['while (true) {', 'for (;;) {']), $guard, '}'],
        ]);
        $this->loops[] = [count($this->lines), false];
        $this->write($head);
        $this->block($first);
        $this->write($foot);
        array_pop($this->loops);
    }

    private function switchStatement()
    {
        [$subject, $keys] = $this->subjectAndKeys();
        $cases = array_map(fn ($key) => "case $key:", $keys);
        if (mt_rand(0, 2)) {
            array_splice($cases, mt_rand(0, count($cases)), 0, 'default:');
        }
        $this->loops[] = [count($this->lines), true];
        $this->write("switch ($subject) {");
        $this->depth++;
        foreach ($cases as $case) {
            $this->write($case);
            if (mt_rand(0, 2)) {
                $this->block(['step(@);']);
                mt_rand(0, 1) && $this->write(self::INDENT . 'break;');
            }
        }
        $this->depth--;
        $this->write('}');
        array_pop($this->loops);
    }

    private function tryStatement()
    {
        $catches = $this->any([[], [], ['Red'], ['Exception $caught'], ['Red | Green'], ['Blue $caught', 'Green']]);
        $this->write('try {');
        $this->block(mt_rand(0, 1) ? ['risky(@);'] : []);
        foreach ($catches as $catch) {
            $this->write("} catch ($catch) {");
            $this->block(['step(@);']);
        }
        if (!$catches || mt_rand(0, 1)) {
            $outer = [$this->finally, $this->barrier];
            [$this->finally, $this->barrier] = [count($this->lines), count($this->loops)];
            $this->write('} finally {');
            $this->block(['step(@);']);
            [$this->finally, $this->barrier] = $outer;
        }
        $this->write('}');
    }
}
