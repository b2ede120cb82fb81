#include "src/analysis/hints.h"

/*
 * A probe compiles to these ops, and we find it by the assignment:
 *
 *     ~1 = BEGIN_SILENCE
 *          the ops of the arguments and of the name, if any
 *          END_SILENCE ~1
 *          ASSIGN_DIM $probe, number
 *          OP_DATA value
 */
#define OPS_BEFORE_ASSIGNMENT 2

static vld_probe *probe_at(const vld_body *body, const vld_op *op, vld_probes *probes)
{
	if (op->op1.kind != VLD_OPERAND_CV || op->op2.kind != VLD_OPERAND_LITERAL) {
		return NULL;
	}
	vld_text variable = body->variables[op->op1.number];
	const vld_literal *number = op->op2.value;
	bool is_probe = zend_binary_strcmp(variable.data, variable.length, ZEND_STRL(VLD_PROBE_VARIABLE)) == 0
		&& number->type == VLD_LITERAL_INT && (size_t) number->integer < VLD_COUNT(&probes->items, vld_probe);

	return is_probe ? &VLD_ITEMS(&probes->items, vld_probe)[number->integer] : NULL;
}

static bool is_result_of(const vld_op *op, const vld_operand *value)
{
	return op->result.kind == value->kind && op->result.number == value->number;
}

/* A frameless call names its callee. */
static bool is_call(const vld_op *op)
{
	return op->opcode->call != VLD_CALL_NONE || op->extra.kind == VLD_OPERAND_CALLEE;
}

/* Where printf() has no call, it prints its text and then measures it. */
static const vld_opcode *main_opcode(const vld_op *last)
{
	bool measures_output = last[-1].opcode->purpose == VLD_PURPOSE_OUTPUT && last->op1.kind == VLD_OPERAND_TMP;

	return measures_output ? last[-1].opcode : last->opcode;
}

void vld_read_probes(const vld_body *body, vld_probes *probes, vld_buffer *gains)
{
	for (uint32_t i = OPS_BEFORE_ASSIGNMENT; i + 1 < body->op_count; i++) {
		const vld_op *op = &body->ops[i];
		vld_probe *probe = probe_at(body, op, probes);

		if (!probe || probe->is_answered || op->block == VLD_NONE) {
			continue;
		}
		const vld_op *last = op - OPS_BEFORE_ASSIGNMENT;
		const vld_operand *value = &op[1].op1;

		probe->is_answered = true;
		if (value->kind == VLD_OPERAND_LITERAL) {
			bool is_folded = is_result_of(last, &op[-1].op1) || last->opcode->purpose == VLD_PURPOSE_HOUSEKEEPING;

			VLD_PUSH(gains, vld_gain) = (vld_gain){probe, is_folded ? NULL : last->opcode};
		} else if (probe->kind == VLD_SYMBOL_FUNCTION && is_result_of(last, value) && !is_call(last)) {
			VLD_PUSH(gains, vld_gain) = (vld_gain){probe, main_opcode(last)};
		}
	}
}

/* A jump back is a loop, unless it only returns from a finally. */
uint32_t vld_first_loop_line(const vld_body *body)
{
	uint32_t line = UINT32_MAX;

	for (uint32_t i = 0; i < body->block_count; i++) {
		const vld_block *block = &body->blocks[i];
		const vld_op *jump = vld_last_op(body, block);

		for (uint32_t e = 0; e < block->edge_count && jump->flow != VLD_FLOW_LEAVE_FINALLY; e++) {
			uint32_t target = body->edges[block->first_edge + e].target;

			if (target <= i) {
				line = MIN(line, MIN(jump->line, body->ops[body->blocks[target].first_op].line));
			}
		}
	}
	return line == UINT32_MAX ? 0 : line;
}

/* A try has no op of its own, so we take the last such keyword that is not below the first op inside it. */
uint32_t vld_obstacle_line(const vld_body *body, const vld_buffer *try_lines)
{
	const uint32_t *lines = VLD_ITEMS(try_lines, uint32_t);
	uint32_t op_line = body->ops[body->types->obstacle_op].line;
	size_t low = 0, high = body->types->obstacle == VLD_OBSTACLE_TRY ? VLD_COUNT(try_lines, uint32_t) : 0;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (lines[middle] <= op_line) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low ? lines[low - 1] : op_line;
}
