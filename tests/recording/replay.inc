<?php

// Interprets a generated program's ops, with the outcomes that its probes logged, to learn which way it went.
// It reads the operands of the ops, and nothing that was recorded.

require_once __DIR__ . '/recording.inc';
require_once __DIR__ . '/../support/generator.inc';

final class Replay
{
    /** How often each op ran, and by "FROM>TO" each step between them. A step out of the body has no TO. */
    public $ops = [];
    public $steps = [];

    /** In a run, only what comes after the first of these two entries of the log and up to the second is noted. */
    public $stretch = [0, PHP_INT_MAX];

    private $log;
    private $slots;
    private $calls;
    private $exception; // Its class; "" unwinds an abandoned generator, which no catch sees
    private $isAbandoned;

    public function __construct(private $body)
    {
    }

    public function run($log)
    {
        [$this->log, $this->slots, $this->calls, $this->exception, $this->isAbandoned] = [$log, [], [], null, false];
        for ($n = 0; $n !== null;) {
            $position = count($log) - count($this->log);
            $isNoted = $position >= $this->stretch[0] && $position < $this->stretch[1];
            $isNoted && $this->ops[$n] = ($this->ops[$n] ?? 0) + 1;
            $op = $this->body['ops'][$n];
            $next = $this->execute($n, $op);
            if ($next !== false && $isNoted) {
                $this->steps["$n>$next"] = ($this->steps["$n>$next"] ?? 0) + 1;
            }
            $n = is_int($next) || $this->exception === null ? $next : $this->handler($n);
        }
        $this->log === [] || throw new LogicException('The log goes on after the end');
    }

    public function furthestIn($block)
    {
        return max(array_intersect(range($block['first_op'], $block['last_op']), array_keys($this->ops)));
    }

    /** The next op, null if the op leaves the body or rethrows, or false if something that it called throws. */
    private function execute($n, $op)
    {
        [$a, $b] = [$this->read($op['op1'] ?? null), $this->read($op['op2'] ?? null)];
        $targets = array_filter([$op['op1'] ?? null, $op['op2'] ?? null, $op['extra'] ?? null]);
        $jump = array_column($targets, 'number', 'kind')['jump'] ?? null;
        $cases = array_column($op['op2']['cases'] ?? [], 'op', 'key');
        $isKey = $cases && gettype($a) === gettype($op['op2']['cases'][0]['key']);
        $opcode = preg_replace('/^(INIT|SEND|DO)_.*|^(FE_RESET|FE_FETCH|SWITCH)_.*/', '$1$2', $op['opcode']);

        $result = match ($opcode) {
            'INIT' => $this->calls[] = [$b, null],
            'SEND' => $this->calls[count($this->calls) - 1][1] = $a,
            'DO' => $this->call(...array_pop($this->calls)),
            'ASSIGN' => $this->slots[$op['op1']['number']] = $b,
            'FUNC_NUM_ARGS' => 0,
            'ADD' => $a + $b,
            'IS_IDENTICAL', 'CASE_STRICT' => $a === $b,
            'IS_NOT_IDENTICAL' => $a !== $b,
            'IS_EQUAL', 'CASE' => $a == $b,
            'IS_SMALLER' => $a < $b,
            'IS_SMALLER_OR_EQUAL' => $a <= $b,
            'BOOL_NOT' => !$a,
            'BOOL', 'JMPZ_EX', 'JMPNZ_EX', 'TYPE_CHECK', 'INSTANCEOF', 'ISSET_ISEMPTY_PROP_OBJ' => (bool) $a,
            'FAST_CALL' => $n + 1,
            'FE_FETCH' => $this->slots[$op['op1']['number']]--,
            default => $a,
        };
        if (isset($op['result'])) {
            $this->slots[$op['result']['number']] = $result;
        }

        return match ($opcode) {
            'DO' => $this->exception === null ? $n + 1 : false,
            'JMP', 'FAST_CALL' => $jump,
            'JMPZ', 'JMPZ_EX', 'FE_FETCH' => $a ? $n + 1 : $jump,
            'JMPNZ', 'JMPNZ_EX', 'JMP_SET' => $a ? $jump : $n + 1,
            'COALESCE' => $a === null ? $n + 1 : $jump,
            'JMP_NULL' => $a === null ? $jump : $n + 1,
            'SWITCH' => $isKey ? $cases[$a] ?? $jump : $n + 1,
            'MATCH' => $this->matchTarget($op, $a) ?? $jump,
            'CATCH' => $this->catches($a) ? $n + 1 : $jump,
            'FAST_RET' => is_int($a) ? $a : $this->raise($a, null),
            'THROW' => $this->raise($a, null),
            'MATCH_ERROR' => $this->raise('Error', null),
            'RETURN', 'GENERATOR_RETURN' => null,
            'YIELD' => $this->afterYield($n),
            default => $n + 1,
        };
    }

    private function read($operand)
    {
        return $operand === null ? null : match ($operand['kind']) {
            'literal' => $operand['value'],
            'cv', 'tmp', 'var' => $this->slots[$operand['number']] ?? null,
            default => null,
        };
    }

    /** A Thing is true, and a list is its length. */
    private function call($function, $argument)
    {
        if ($function === 'use') {
            return $argument;
        }
        [$line, $outcome] = array_shift($this->log);
        $line === $argument || throw new LogicException("Line $argument ran, but the log has $line");

        return match ($function) {
            'step', 'risky', 'abort' => $outcome === null ? $line : $this->raise($outcome, null),
            'bit' => (int) $outcome,
            'thing' => $outcome ?: null,
            default => $outcome,
        };
    }

    private function matchTarget($op, $subject)
    {
        $matches = array_filter($op['op2']['cases'], fn ($case) => $case['key'] === $subject);

        return array_column($matches, 'op')[0] ?? null;
    }

    private function afterYield($n)
    {
        if ($this->isAbandoned) {
            return $this->raise('Error', false);
        }
        if (($this->log[0][1] ?? null) !== 'abandoned') {
            return $n + 1;
        }
        array_shift($this->log);
        $this->isAbandoned = true;

        return $this->raise('', false);
    }

    private function raise($class, $next)
    {
        $this->exception = $class;

        return $next;
    }

    private function catches($class)
    {
        $matches = $class === $this->exception || ($class === 'Exception' && $this->exception !== 'Error');
        $this->exception = $matches ? null : $this->exception;

        return $matches;
    }

    /** A finally keeps the exception in the slot that otherwise holds its way back. */
    private function handler($n)
    {
        $this->calls = [];
        foreach (array_reverse($this->body['tries']) as $try) {
            if ($try['try_op'] <= $n && $n < ($try['catch_op'] ?? 0) && $this->exception !== '') {
                return $try['catch_op'];
            }
            if ($try['try_op'] <= $n && $n < ($try['finally_op'] ?? 0)) {
                $this->slots[$this->body['ops'][$try['finally_end']]['op1']['number']] = $this->exception;
                $this->exception = null;

                return $try['finally_op'];
            }
        }

        return null;
    }
}

/** Each block and edge on which the recording and the replay differ. */
function differences_from_replay($body, $logs, &$counts)
{
    $replay = new Replay($body);
    array_map([$replay, 'run'], $logs);
    $differences = [];
    foreach ($body['blocks'] as $number => $block) {
        $facts = ["B$number" => [$block['ran'], isset($replay->ops[$block['first_op']])]];
        foreach ($block['successors'] as ['block' => $target, 'taken' => $taken]) {
            $step = "$block[last_op]>" . ($target === null ? '' : $body['blocks'][$target]['first_op']);
            $facts["step $step"] = [$taken, isset($replay->steps[$step])];
        }
        if (isset($block['stopped_at'])) {
            $facts["stop in B$number"] = [$block['stopped_at'] === $replay->furthestIn($block), true];
        }
        foreach ($facts as $name => [$recorded, $replayed]) {
            $counts[(int) $replayed]++;
            $recorded === $replayed || $differences[] = $name;
        }
    }

    return $differences;
}

/** Each op and edge whose count is not that of the replay. */
function wrong_counts($body, $logs)
{
    $replay = new Replay($body);
    array_map([$replay, 'run'], $logs);
    $wrong = [];
    foreach ($body['ops'] as $n => $op) {
        ($op['count'] ?? 0) === ($replay->ops[$n] ?? 0) || $wrong[] = "count of op $n";
    }
    foreach (steps_of($body) as $step => $edge) {
        $edge['count'] === ($replay->steps[$step] ?? 0) || $wrong[] = "count of step $step";
    }

    return $wrong;
}

/** The body's edges by "FROM>TO". */
function steps_of($body)
{
    foreach ($body['blocks'] as $block) {
        foreach ($block['successors'] as $edge) {
            yield "$block[last_op]>" . ($body['blocks'][$edge['block'] ?? -1]['first_op'] ?? '') => $edge;
        }
    }
}

/** By program and line: how often a probe was called from there. */
function recorded_probe_calls($bodies)
{
    $calls = [];
    foreach (array_filter($bodies, fn ($body) => $body['kind'] === 'function') as $body) {
        foreach ($body['callers'] as $caller) {
            if (str_starts_with($caller['name'], 'program_')) {
                $calls[$caller['name']][$caller['line']] = $caller['calls'];
            }
        }
    }

    return $calls;
}

/** Prints what is wrong with the recording of generated programs. */
function check_programs($modes, $seeds, $runs, $settings = [])
{
    $run = record_file($modes, program_driver($seeds, $runs), $settings + ['memory_limit' => -1]);
    $bodies = array_column($run->bodies, null, 'name');
    $probeCalls = str_contains($modes, 'calls') ? recorded_probe_calls($run->bodies) : null;
    $programs = decode_json_lines($run->out);
    $counts = [0, 0];
    foreach ($programs as ['seed' => $seed, 'logs' => $logs]) {
        $body = $bodies["program_$seed"];
        $faults = $modes === 'calls' ? [] : differences_from_replay($body, $logs, $counts);
        array_push($faults, ...(str_contains($modes, 'counts') ? wrong_counts($body, $logs) : []));
        $logged = array_count_values(array_filter(array_column(array_merge(...$logs), 0)));
        if ($probeCalls !== null && ($body['calls'] !== $runs || $probeCalls["program_$seed"] != $logged)) {
            $faults[] = 'calls';
        }
        echo $faults ? "seed $seed: " . implode(', ', $faults) . "\n" : '';
    }
    echo "$modes, $runs a program: ", count($programs) === count($seeds) ? 'all ran' : "stopped: $run->err";
    echo array_sum($counts) ? "; $counts[1] facts seen, $counts[0] not\n" : "\n";
}
