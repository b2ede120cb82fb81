/*
 * No op says that the compiler added it, so filler is recognised by its shape. It is one of these:
 *
 * - housekeeping, such as jumps and frees, and a branch on a literal;
 * - the return that ends every body;
 * - an op that passes on the value of a `throw` or `exit`, which are expressions but never give one;
 * - the rest of a return that a `finally` has interrupted;
 * - output of nothing but white space.
 *
 * A `break` compiles to a plain jump, so a dead one counts as filler too.
 */
#include "src/analysis/filler.h"
#include <ctype.h>

static bool is_temporary(const vld_operand *operand)
{
	return operand->kind == VLD_OPERAND_TMP || operand->kind == VLD_OPERAND_VAR;
}

vld_filler_marker vld_new_filler_marker(vld_body *body, vld_arena *arena)
{
	vld_filler_marker marker = {body, vld_set_new(arena, body->slot_count), vld_set_new(arena, body->slot_count)};

	for (const vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		if (op->block != VLD_NONE && is_temporary(&op->result)) {
			vld_set_add(marker.live_results, op->result.number);
		}
	}
	return marker;
}

/* The return that ends every body, the check of the return type before it, or the yield that makes it a generator. */
static bool is_implicit_return(const vld_body *body, uint32_t n)
{
	const vld_op *op = &body->ops[n];

	return n == body->op_count - 1 || (op->opcode->purpose == VLD_PURPOSE_HANDOVER && op->op1.kind == VLD_OPERAND_NONE);
}

/* Whether op1 of `reader` stands for the value of a `throw` or `exit`. `before` is the op that would have given it. */
static bool reads_no_value(const vld_filler_marker *marker, const vld_op *reader, const vld_op *before)
{
	const vld_operand *value = &reader->op1;

	if (is_temporary(value)) {
		return vld_set_has(marker->no_value, value->number);
	}
	/* The compiler uses the literal `true` in place of that value. */
	return value->kind == VLD_OPERAND_LITERAL && value->value->type == VLD_LITERAL_BOOL && value->value->integer
		&& ((before->flags & VLD_FLAG(EXPRESSION)) || (before->flow == VLD_FLOW_EXIT && before->line == reader->line));
}

/* `set => throw $e` ends in an assignment to the property, a second op that holds its value, and the return. */
static bool is_assignment_of_short_hook(const vld_filler_marker *marker, uint32_t n)
{
	const vld_body *body = marker->body;

	if (body->kind != VLD_BODY_HOOK || body->op_count < 4 || n < body->op_count - 3) {
		return false;
	}
	const vld_op *assignment = &body->ops[body->op_count - 3];

	return assignment->op1.kind == VLD_OPERAND_THIS && reads_no_value(marker, assignment + 1, assignment - 1);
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

/*
 * In `$a ??= throw $e`, the assignment belongs to the arm that throws. An arm ends by writing the same temporary as the
 * live arms do. Returns the op after that end, or 0 if the run does not start within such an arm.
 */
static uint32_t end_of_abandoned_arm(const vld_filler_marker *marker, const vld_dead_run *run)
{
	if (run->cause != VLD_CAUSE_THROW && run->cause != VLD_CAUSE_EXIT && run->cause != VLD_CAUSE_EMPTY_MATCH) {
		return 0;
	}
	for (uint32_t n = run->first_op; n <= run->last_op; n++) {
		const vld_op *op = &marker->body->ops[n];

		if (op->opcode->purpose == VLD_PURPOSE_HANDOVER && is_temporary(&op->result)
			&& vld_set_has(marker->live_results, op->result.number)) {
			return n + 1;
		}
	}
	return 0;
}

void vld_mark_filler(const vld_filler_marker *marker, vld_dead_run *run)
{
	const vld_body *body = marker->body;
	const vld_op *before = &body->ops[run->first_op - 1];
	uint32_t arm_end = end_of_abandoned_arm(marker, run);
	bool in_interrupted_return = before->flow == VLD_FLOW_ENTER_FINALLY;

	if (before->flow == VLD_FLOW_EXIT && is_temporary(&before->result)) {
		vld_set_add(marker->no_value, before->result.number);
	}
	run->first_real_op = VLD_NONE;
	for (uint32_t n = run->first_op; n <= run->last_op; n++) {
		vld_op *op = &body->ops[n];
		bool passes_no_value = op->opcode->purpose == VLD_PURPOSE_HANDOVER && reads_no_value(marker, op, op - 1);

		op->filler = op->opcode->purpose == VLD_PURPOSE_HOUSEKEEPING || op->flow == VLD_FLOW_ALWAYS_TRUE
			|| op->flow == VLD_FLOW_ALWAYS_FALSE || is_implicit_return(body, n) || passes_no_value || n < arm_end
			|| is_assignment_of_short_hook(marker, n) || in_interrupted_return || prints_white_space(op);
		in_interrupted_return = in_interrupted_return && op->flow != VLD_FLOW_RETURN && op->flow != VLD_FLOW_JUMP;
		if (passes_no_value && is_temporary(&op->result)) {
			vld_set_add(marker->no_value, op->result.number);
		}
		if (!op->filler && run->first_real_op == VLD_NONE) {
			run->first_real_op = n;
		}
	}
}
