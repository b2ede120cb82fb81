/*
 * A short circuit such as && leaves a known value in its result when it jumps. We follow that value from the jump's
 * target through the ops that only convert or negate it. If a branch then tests it, the edge that this branch takes is
 * known, and a path must not contradict it.
 */
#include "src/analysis/implied.h"

/* How far a value is followed. Each level of brackets adds about one op. */
#define MOST_HANDOVERS 32

/* What is known of a temporary, as the labels of the edges that a branch on it takes. */
typedef struct fact {
	const char *truth, *nullness; /* NULL when not known */
} fact;

static const fact is_true = {"true", "not null"};
static const fact is_false = {"false", "not null"};

/* What the result of a short circuit holds when it jumps. */
static fact fact_after_jump(const vld_op *op)
{
	switch ((vld_shortcut) op->opcode->shortcut) {
		case VLD_SHORTCUT_FALSE:
			return is_false;
		case VLD_SHORTCUT_TRUE:
			return is_true;
		case VLD_SHORTCUT_NOT_NULL:
			return (fact){NULL, "not null"};
		case VLD_SHORTCUT_NULL:
			if (op->flags & (VLD_FLAG(ISSET) | VLD_FLAG(EMPTY))) {
				return op->flags & VLD_FLAG(EMPTY) ? is_true : is_false;
			}
			return (fact){"false", "null"};
		default:
			return (fact){NULL, NULL};
	}
}

static bool reads(const vld_op *op, const vld_operand *temporary)
{
	return op->op1.kind == temporary->kind && op->op1.number == temporary->number;
}

static bool is_label(const char *label, const char *known)
{
	return label && known && strcmp(label, known) == 0;
}

static uint32_t edge_for(const vld_body *body, const vld_op *branch, fact known)
{
	const vld_block *block = &body->blocks[branch->block];

	for (uint32_t edge = block->first_edge; block->edge_count == 2 && edge < block->first_edge + 2; edge++) {
		const char *label = branch->successors[body->edges[edge].successor].label;

		if (is_label(label, known.truth) || is_label(label, known.nullness)) {
			return edge;
		}
	}
	return VLD_NONE;
}

static uint32_t follow(const vld_body *body, const vld_op *circuit)
{
	const vld_operand *temporary = &circuit->result;
	const vld_op *op = &body->ops[circuit->op2.number];
	fact known = fact_after_jump(circuit);

	for (int i = 0; i < MOST_HANDOVERS && reads(op, temporary); i++, op++) {
		bool negates = op->opcode->traits & VLD_TRAIT_NEGATES;

		if (op->flow == VLD_FLOW_BRANCH) {
			return edge_for(body, op, known);
		}
		if (op->flow != VLD_FLOW_NEXT || !known.truth || (!negates && !(op->opcode->traits & VLD_TRAIT_TO_BOOL))) {
			break;
		}
		known = is_label(known.truth, "true") != negates ? is_true : is_false;
		temporary = &op->result;
	}
	return VLD_NONE;
}

void vld_find_implied_edges(vld_body *body)
{
	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		const vld_op *op = vld_last_op(body, block);

		if (block->edge_count == 2 && op->op2.kind == VLD_OPERAND_JUMP && op->op2.number > block->last_op
			&& op->result.kind != VLD_OPERAND_NONE) {
			body->edges[block->first_edge + 1].implies = follow(body, op);
		}
	}
}
