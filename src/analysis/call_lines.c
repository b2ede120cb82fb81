/*
 * An argument that is a plain variable gets its own line if the compiler knows the callee, and the line of the first
 * argument if it does not. The compiler then stays on that line, so the ops that follow get it too, until one of them
 * brings a line of its own. Such lines would count for coverage or not as other files happen to be loaded.
 *
 * We give all those ops the line on which their call is opened. An op brings its own line if it opens a call, or has
 * a variable or a literal as an operand, since the compiler takes the line from those.
 */
#include "src/analysis/call_lines.h"

static bool sends_argument(const vld_op *op)
{
	return op->op1.kind != VLD_OPERAND_NONE && (op->op2.kind == VLD_OPERAND_ARGUMENT || (op->flags & VLD_FLAG(NAMED)));
}

/* $this takes an op to fetch it before the one that sends it. */
static bool is_plain_argument(const vld_body *body, const vld_op *op)
{
	if (op->opcode->traits & VLD_TRAIT_FETCHES_THIS) {
		return op + 1 < body->ops + body->op_count && sends_argument(op + 1);
	}
	return sends_argument(op) && op->op1.kind == VLD_OPERAND_CV;
}

static bool is_spelled_out(const vld_operand *operand)
{
	return operand->kind == VLD_OPERAND_CV || operand->kind == VLD_OPERAND_LITERAL;
}

static bool brings_line(const vld_op *op)
{
	return VLD_OPENS_CALL(op->opcode->call) || is_spelled_out(&op->op1)
		|| (is_spelled_out(&op->op2) && !(op->flags & VLD_FLAG(NAMED)));
}

void vld_settle_call_lines(vld_body *body, vld_arena *arena)
{
	uint32_t *open_lines = VLD_NEW(arena, uint32_t, body->op_count);
	uint32_t depth = 0;
	uint32_t unsure_line = VLD_NONE; /* Where a plain argument has left the compiler */
	uint32_t call_line = 0;

	for (vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		bool closes_call = op->opcode->call != VLD_CALL_NONE && !VLD_OPENS_CALL(op->opcode->call) && depth;

		if (VLD_OPENS_CALL(op->opcode->call)) {
			open_lines[depth++] = op->line;
		} else if (closes_call) {
			call_line = open_lines[--depth];
		}
		if (depth && is_plain_argument(body, op)) {
			unsure_line = op->line;
			op->line = call_line = open_lines[depth - 1];
		} else if (op->line == unsure_line && !brings_line(op)) {
			op->line = call_line;
		} else if (!closes_call) {
			unsure_line = VLD_NONE;
		}
	}
}
