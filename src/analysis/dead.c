#include "src/analysis/dead.h"
#include "set.h"
#include <ctype.h>

static bool is_dead(const vld_body *body, uint32_t n)
{
	return body->ops[n].block == VLD_NONE;
}

static bool is_constant_branch(const vld_op *op)
{
	return op->flow == VLD_FLOW_ALWAYS_TRUE || op->flow == VLD_FLOW_ALWAYS_FALSE;
}

static bool is_temporary(const vld_operand *operand)
{
	return operand->kind == VLD_OPERAND_TMP || operand->kind == VLD_OPERAND_VAR;
}

/* By op: the live branch on a literal that never goes there, or VLD_NONE. */
static uint32_t *find_spurned_ops(const vld_body *body, vld_arena *arena)
{
	uint32_t *spurned_by = vld_new_numbers(arena, body->op_count);

	for (uint32_t b = 0; b < body->block_count; b++) {
		uint32_t n = body->blocks[b].last_op;
		const vld_op *op = &body->ops[n];

		if (is_constant_branch(op) && n + 1 < body->op_count) {
			spurned_by[op->successors[0].target == n + 1 ? op->op2.number : n + 1] = n;
		}
	}
	return spurned_by;
}

/* The test of a "for (;;)" has the line of the last statement. The jump that enters the loop has the loop's own. */
static uint32_t line_of_loop(const vld_body *body, uint32_t test)
{
	uint32_t start = body->ops[test].successors[0].target;
	const vld_op *entry = &body->ops[start ? start - 1 : test];
	bool enters = entry->flow == VLD_FLOW_JUMP && entry->successors[0].target == test;

	return enters ? entry->line : body->ops[test].line;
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
			run->cause = VLD_CAUSE_THROW;
			break;
		case VLD_FLOW_EXIT:
			run->cause = VLD_CAUSE_EXIT;
			break;
		case VLD_FLOW_ALWAYS_TRUE:
			run->cause = op->successors[0].target <= culprit ? VLD_CAUSE_ENDLESS_LOOP : VLD_CAUSE_ALWAYS_TRUE;
			run->cause_line = run->cause == VLD_CAUSE_ENDLESS_LOOP ? line_of_loop(body, culprit) : op->line;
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

/* `run_of` is by op, and filled for the dead ops before this run. */
static void find_cause(vld_dead_run *run, const vld_body *body, const uint32_t *spurned_by, const uint32_t *run_of)
{
	uint32_t before = run->first_op - 1;

	if (spurned_by[run->first_op] != VLD_NONE) {
		blame(run, body, spurned_by[run->first_op]);
		return;
	}
	blame(run, body, before);

	/* After a finally that is live itself, the cause is whatever keeps its try from ending normally. */
	uint32_t try = body->blocks[body->ops[before].block].finally_try;
	if (try != VLD_NONE && body->ops[before].flow == VLD_FLOW_LEAVE_FINALLY) {
		uint32_t earlier = run_of[body->tries[try].finally_op - 1];

		if (earlier != VLD_NONE) {
			run->cause = body->dead_runs[earlier].cause;
			run->cause_line = body->dead_runs[earlier].cause_line;
		}
	}
}

/* The return that ends every body, the check of the return type before it, or the yield that makes it a generator. */
static bool is_implicit_return(const vld_body *body, uint32_t n)
{
	const vld_op *op = &body->ops[n];

	return n == body->op_count - 1 || (op->opcode->purpose == VLD_PURPOSE_HANDOVER && op->op1.kind == VLD_OPERAND_NONE);
}

/* "throw" and "exit" are expressions, so ops to pass their value on follow them. `no_value` holds such temporaries. */
static bool hands_over_no_value(const vld_body *body, uint32_t n, vld_set no_value)
{
	const vld_op *op = &body->ops[n];
	const vld_op *before = op - 1;

	if (op->opcode->purpose != VLD_PURPOSE_HANDOVER) {
		return false;
	}
	if (is_temporary(&op->op1)) {
		return vld_set_has(no_value, op->op1.number);
	}
	/* The compiler stands "true" in for the value. */
	return op->op1.kind == VLD_OPERAND_LITERAL && op->op1.value->type == VLD_LITERAL_BOOL && op->op1.value->integer
		&& ((before->flags & VLD_FLAG(EXPRESSION)) || (before->flow == VLD_FLOW_EXIT && before->line == op->line));
}

/* Such as the indentation between "?>" and "<?php". */
static bool prints_white_space(const vld_op *op)
{
	if (op->opcode->purpose != VLD_PURPOSE_OUTPUT || op->op1.kind != VLD_OPERAND_LITERAL
		|| op->op1.value->type != VLD_LITERAL_STRING) {
		return false;
	}
	vld_text text = op->op1.value->text;

	while (text.length && isspace((unsigned char) text.data[text.length - 1])) {
		text.length--;
	}
	return text.length == 0;
}

/* The temporaries that live ops write. A dead op writes one only to end an arm of a conditional expression. */
static vld_set find_live_results(const vld_body *body, vld_arena *arena)
{
	vld_set results = vld_set_new(arena, body->slot_count);

	for (uint32_t n = 0; n < body->op_count; n++) {
		if (!is_dead(body, n) && is_temporary(&body->ops[n].result)) {
			vld_set_add(results, body->ops[n].result.number);
		}
	}
	return results;
}

/* In "$a ??= throw $e", the assignment is the rest of the arm that throws. Returns the op after that, if any. */
static uint32_t end_of_abandoned_arm(const vld_body *body, const vld_dead_run *run, vld_set live_results)
{
	for (uint32_t n = run->first_op; n <= run->last_op; n++) {
		const vld_operand *result = &body->ops[n].result;

		if ((run->cause == VLD_CAUSE_THROW || run->cause == VLD_CAUSE_EXIT) && is_temporary(result)
			&& body->ops[n].opcode->purpose == VLD_PURPOSE_HANDOVER && vld_set_has(live_results, result->number)) {
			return n + 1;
		}
	}
	return 0;
}

static void mark_filler(vld_body *body, vld_dead_run *run, vld_set no_value, vld_set live_results)
{
	uint32_t arm_end = end_of_abandoned_arm(body, run, live_results);
	const vld_op *before = &body->ops[run->first_op - 1];
	/* A return that has begun, but whose finally does not come back to it, is not dead source. */
	bool in_return = before->flow == VLD_FLOW_ENTER_FINALLY;

	if (before->flow == VLD_FLOW_EXIT && is_temporary(&before->result)) {
		vld_set_add(no_value, before->result.number);
	}
	run->first_real_op = VLD_NONE;
	for (uint32_t n = run->first_op; n <= run->last_op; n++) {
		vld_op *op = &body->ops[n];
		bool has_no_value = hands_over_no_value(body, n, no_value);

		op->filler = in_return || has_no_value || op->opcode->purpose == VLD_PURPOSE_HOUSEKEEPING
			|| is_constant_branch(op) || is_implicit_return(body, n) || prints_white_space(op) || n < arm_end;
		in_return = in_return && op->flow != VLD_FLOW_RETURN && op->flow != VLD_FLOW_JUMP;
		if (has_no_value && is_temporary(&op->result)) {
			vld_set_add(no_value, op->result.number);
		}
		if (!op->filler && run->first_real_op == VLD_NONE) {
			run->first_real_op = n;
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

void vld_explain_dead_ops(vld_body *body, vld_arena *arena)
{
	const uint32_t *spurned_by = find_spurned_ops(body, arena);
	uint32_t *run_of = vld_new_numbers(arena, body->op_count);
	vld_set no_value = vld_set_new(arena, body->slot_count);
	vld_set live_results = find_live_results(body, arena);

	/* Each run follows a block, or is spurned by one. */
	body->dead_runs = VLD_NEW(arena, vld_dead_run, 2 * body->block_count);
	for (uint32_t n = 1; n < body->op_count; n++) {
		if (!is_dead(body, n)) {
			continue;
		}
		vld_dead_run *run = &body->dead_runs[body->dead_run_count];

		run->first_op = n;
		run_of[n] = body->dead_run_count;
		while (n + 1 < body->op_count && is_dead(body, n + 1) && spurned_by[n + 1] == VLD_NONE) {
			run_of[++n] = body->dead_run_count;
		}
		run->last_op = n;
		find_cause(run, body, spurned_by, run_of);
		mark_filler(body, run, no_value, live_results);
		run->line = first_line(body, run);
		body->dead_run_count++;
	}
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
