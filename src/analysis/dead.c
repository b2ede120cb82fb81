/*
 * The graph has already said which ops are dead. This file splits them into runs, and finds a cause for each.
 *
 * A run starts after a live op. It also starts amid dead ops at a new cause: the way that a live branch on a literal
 * never goes, or an arm of a match that nothing jumps to. Its cause is the first of these that applies:
 *
 * 1. The branch on a literal that never goes there.
 * 2. An earlier arm with the same value, as the jump table of a match keeps only the first.
 * 3. The cause of another run, if the op before is a plain jump and a branch in that other run leads here. A `break`
 *    and the compiler's own jump over an `else` are the same op, so such a jump cannot be blamed.
 * 4. The op before, which does not fall through: a return, throw, exit or jump, or the way into a `finally`.
 *
 * Dead code can have several causes, and only one is given. filler.c says which dead ops stand for no source.
 */
#include "src/analysis/dead.h"
#include "src/analysis/filler.h"

/* Each array is by op, and holds VLD_NONE where it does not apply. */
typedef struct search {
	vld_body *body;
	uint32_t *skipped_by; /* The live branch on a literal that never goes to this op */
	uint32_t *jumper;     /* The first op that jumps to this one, whether it is live or dead */
	uint32_t *run_of;     /* The run that this op belongs to, once that has been found */
} search;

static bool is_dead(const vld_body *body, uint32_t n)
{
	return body->ops[n].block == VLD_NONE;
}

static void note_jump(const search *s, uint32_t from, uint32_t to)
{
	if (to < s->body->op_count && s->jumper[to] == VLD_NONE) {
		s->jumper[to] = from;
	}
}

static void find_jumps(const search *s)
{
	for (uint32_t n = 0; n < s->body->op_count; n++) {
		const vld_op *op = &s->body->ops[n];

		for (uint32_t i = 0; i < op->successor_count; i++) {
			note_jump(s, n, op->successors[i].target);
		}
		if (op->flow == VLD_FLOW_ALWAYS_TRUE || op->flow == VLD_FLOW_ALWAYS_FALSE) {
			note_jump(s, n, op->op2.number);
			if (!is_dead(s->body, n) && n + 1 < s->body->op_count) {
				s->skipped_by[op->successors[0].target == n + 1 ? op->op2.number : n + 1] = n;
			}
		}
	}
}

/* Each arm of a match ends by writing the one result and jumping to the end, even the last arm. */
static bool ends_arm(const vld_body *body, uint32_t jump)
{
	const vld_op *op = &body->ops[jump];

	return jump > 0 && op->flow == VLD_FLOW_JUMP && op[-1].opcode->purpose == VLD_PURPOSE_HANDOVER
		&& op[-1].result.kind == VLD_OPERAND_TMP;
}

static bool starts_repeated_arm(const search *s, uint32_t n)
{
	const vld_op *ops = s->body->ops;

	if (s->jumper[n] != VLD_NONE || !ends_arm(s->body, n - 1)) {
		return false;
	}
	uint32_t end = ops[n - 1].successors[0].target;

	return end > n && ends_arm(s->body, end - 1) && ops[end - 2].result.number == ops[n - 2].result.number;
}

/* The test of a `for (;;)` has the line of the last statement. The jump that enters the loop has the loop's own. */
static uint32_t line_of_loop(const vld_body *body, uint32_t test)
{
	uint32_t start = body->ops[test].successors[0].target;
	const vld_op *entry = &body->ops[start ? start - 1 : test];
	bool enters = entry->flow == VLD_FLOW_JUMP && entry->successors[0].target == test;

	return enters ? entry->line : body->ops[test].line;
}

static bool is_loop_left(const vld_body *body, uint32_t test)
{
	uint32_t start = body->ops[test].successors[0].target;

	for (const vld_op *op = &body->ops[start]; op < &body->ops[test]; op++) {
		bool can_leave = op->flow == VLD_FLOW_JUMP || op->flow == VLD_FLOW_RETURN || op->flow == VLD_FLOW_THROW
			|| op->flow == VLD_FLOW_EXIT;

		if (can_leave && op->block != VLD_NONE
			&& (op->successors[0].target < start || op->successors[0].target > test)) {
			return true;
		}
	}
	return false;
}

static void blame(vld_dead_run *run, const vld_body *body, uint32_t culprit)
{
	const vld_op *op = &body->ops[culprit];

	run->cause_line = op->line;
	switch (op->flow) {
		case VLD_FLOW_RETURN:
			run->cause = VLD_CAUSE_RETURN;
			break;
		case VLD_FLOW_THROW:
			/* The error for a match without a fitting arm is followed by the first arm, if there is one. */
			run->cause = op->opcode->purpose == VLD_PURPOSE_HOUSEKEEPING ? VLD_CAUSE_EMPTY_MATCH : VLD_CAUSE_THROW;
			break;
		case VLD_FLOW_EXIT:
			run->cause = VLD_CAUSE_EXIT;
			break;
		case VLD_FLOW_ALWAYS_TRUE:
			run->cause = VLD_CAUSE_ALWAYS_TRUE;
			if (op->successors[0].target <= culprit) {
				run->cause = VLD_CAUSE_ENDLESS_LOOP;
				run->cause_line = line_of_loop(body, culprit);
				run->loop_is_left = is_loop_left(body, culprit);
			}
			break;
		case VLD_FLOW_ALWAYS_FALSE:
			run->cause = VLD_CAUSE_ALWAYS_FALSE;
			break;
		case VLD_FLOW_ENTER_FINALLY:
			run->cause = VLD_CAUSE_FINALLY;
			run->cause_line = body->ops[op->successors[0].target].line;
			break;
		default:
			run->cause = VLD_CAUSE_JUMP;
	}
}

static void copy_cause(vld_dead_run *run, const vld_dead_run *from)
{
	run->cause = from->cause;
	run->cause_line = from->cause_line;
	run->loop_is_left = from->loop_is_left;
}

/* The run from which a dead op leads to the first op of this one, if it has been found. */
static const vld_dead_run *run_that_leads_to(const search *s, const vld_dead_run *run)
{
	uint32_t jumper = s->jumper[run->first_op];

	return jumper == VLD_NONE || s->run_of[jumper] == VLD_NONE ? NULL : &s->body->dead_runs[s->run_of[jumper]];
}

/* In `if ($a) { return; } else { continue; }`, the first arm ends in a dead jump, but the `continue` is to blame. */
static bool is_only_end_of_arm(const vld_body *body, const vld_dead_run *run)
{
	return run->first_real_op == VLD_NONE && body->ops[run->last_op].flow == VLD_FLOW_JUMP
		&& run->cause != VLD_CAUSE_ALWAYS_TRUE && run->cause != VLD_CAUSE_ALWAYS_FALSE;
}

/* An earlier run whose cause holds for this one too, or NULL. */
static const vld_dead_run *find_earlier_cause(const search *s, const vld_dead_run *run)
{
	const vld_body *body = s->body;
	const vld_op *before = &body->ops[run->first_op - 1];

	if (before->flow == VLD_FLOW_LEAVE_FINALLY) {
		/* The finally is live, so the cause is whatever keeps its try from ending normally. */
		uint32_t try = body->blocks[before->block].finally_try;
		uint32_t earlier = try == VLD_NONE ? VLD_NONE : s->run_of[body->tries[try].finally_op - 1];

		return earlier == VLD_NONE ? NULL : &body->dead_runs[earlier];
	}
	const vld_dead_run *earlier = run_that_leads_to(s, run);

	if (before->flow != VLD_FLOW_JUMP || !earlier || earlier == run) {
		return NULL;
	}
	return is_only_end_of_arm(body, earlier) ? NULL : earlier;
}

static void find_cause(const search *s, vld_dead_run *run)
{
	if (s->skipped_by[run->first_op] != VLD_NONE) {
		blame(run, s->body, s->skipped_by[run->first_op]);
		return;
	}
	if (starts_repeated_arm(s, run->first_op)) {
		run->cause = VLD_CAUSE_REPEATED_ARM;
		run->cause_line = s->body->ops[run->first_op].line;
		return;
	}
	const vld_dead_run *earlier = find_earlier_cause(s, run);

	if (earlier) {
		copy_cause(run, earlier);
	} else {
		blame(run, s->body, run->first_op - 1);
	}
}

/* A loop starts with a jump to its condition, which follows the body. If that throws, the body is dead for it. */
static void blame_conditions_of_loops(const search *s)
{
	for (vld_dead_run *run = s->body->dead_runs; run < s->body->dead_runs + s->body->dead_run_count; run++) {
		const vld_dead_run *later = run_that_leads_to(s, run);

		if (run->cause == VLD_CAUSE_JUMP && later && later > run
			&& s->body->ops[s->jumper[run->first_op]].flow != VLD_FLOW_JUMP
			&& (later->cause == VLD_CAUSE_THROW || later->cause == VLD_CAUSE_EXIT)) {
			copy_cause(run, later);
		}
	}
}

/* A loop's test follows its body, so the first op need not have the first line. A for loop's step does not count. */
static uint32_t first_line(const vld_body *body, const vld_dead_run *run)
{
	uint32_t line = body->ops[run->first_real_op == VLD_NONE ? run->first_op : run->first_real_op].line;

	for (uint32_t n = run->first_op; n <= run->last_op; n++) {
		if (!body->ops[n].filler && body->ops[n].line > run->cause_line) {
			line = MIN(line, body->ops[n].line);
		}
	}
	return line;
}

static uint32_t count_dead_ops(const vld_body *body)
{
	uint32_t count = body->op_count;

	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		count -= block->last_op - block->first_op + 1;
	}
	return count;
}

/* Returns the run's last op. */
static uint32_t add_run(const search *s, const vld_filler_marker *marker, uint32_t first_op)
{
	vld_body *body = s->body;
	vld_dead_run *run = &body->dead_runs[body->dead_run_count];
	uint32_t n = first_op;

	do {
		s->run_of[n++] = body->dead_run_count;
	} while (n < body->op_count && is_dead(body, n) && s->skipped_by[n] == VLD_NONE && !starts_repeated_arm(s, n));
	*run = (vld_dead_run){.first_op = first_op, .last_op = n - 1};
	find_cause(s, run);
	vld_mark_filler(marker, run);
	run->line = first_line(body, run);
	body->dead_run_count++;
	return run->last_op;
}

void vld_explain_dead_ops(vld_body *body, vld_arena *arena)
{
	uint32_t dead_count = count_dead_ops(body);

	body->dead_runs = VLD_NEW(arena, vld_dead_run, dead_count);
	if (!dead_count) {
		return;
	}
	search s = {.body = body,
		.skipped_by = vld_new_numbers(arena, body->op_count),
		.jumper = vld_new_numbers(arena, body->op_count),
		.run_of = vld_new_numbers(arena, body->op_count)};
	vld_filler_marker marker = vld_new_filler_marker(body, arena);

	find_jumps(&s);
	for (uint32_t n = 1; n < body->op_count; n++) {
		if (is_dead(body, n)) {
			n = add_run(&s, &marker, n);
		}
	}
	blame_conditions_of_loops(&s);
}

bool vld_has_dead_source(const vld_body *body)
{
	for (uint32_t i = 0; i < body->dead_run_count; i++) {
		if (body->dead_runs[i].first_real_op != VLD_NONE) {
			return true;
		}
	}
	return false;
}
