/*
 * A fallback is a way through a body that no test should have to take, because no choice in the source stands for it.
 * Coverage and the covering paths both leave fallbacks out, and this file alone decides what they are:
 *
 * - the jump round a foreach whose subject is no array, round an assert() while assertions are off, and round the
 *   initializer of a static variable;
 * - the comparisons that follow a jump table, for a subject of another type, and the ordinary call that follows the
 *   test for a frameless one;
 * - the way on from a finally that an exception entered, and from the last catch clause if that does not match;
 * - the test of each further class in "catch (A | B)", unless it is also the way to the next clause;
 * - the way to the error of a match that has no arm for its subject;
 * - the ways that a comparison of two literals, or a jump table with a literal subject, cannot go.
 *
 * The edges are marked block by block. A search from the entries along all other edges then finds the blocks that the
 * source can reach, and the rest are fallbacks too, with all their edges. It takes linear time.
 */
#include "src/analysis/fallbacks.h"
#include "set.h"

typedef enum {
	UNEQUAL,
	EQUAL,
	UNDECIDED,
} comparison;

static bool is_numeric(vld_text text)
{
	return is_numeric_string(text.data, text.length, NULL, NULL, false) != 0;
}

/* A loose comparison is decided only where it needs no conversion. */
static comparison compare_literals(const vld_literal *a, const vld_literal *b, bool is_strict)
{
	if (a->type > VLD_LITERAL_STRING || b->type > VLD_LITERAL_STRING) {
		return UNDECIDED;
	}
	if (a->type != b->type) {
		return is_strict ? UNEQUAL : UNDECIDED;
	}
	switch (a->type) {
		case VLD_LITERAL_NULL:
			return EQUAL;
		case VLD_LITERAL_FLOAT:
			return a->real == b->real ? EQUAL : UNEQUAL;
		case VLD_LITERAL_STRING:
			if (zend_binary_strcmp(a->text.data, a->text.length, b->text.data, b->text.length) == 0) {
				return EQUAL;
			}
			return !is_strict && is_numeric(a->text) && is_numeric(b->text) ? UNDECIDED : UNEQUAL;
		default:
			return a->integer == b->integer ? EQUAL : UNEQUAL;
	}
}

/* The op to which a jump table sends a literal subject, or VLD_NONE if the table does not decide. */
static uint32_t certain_case(const vld_op *op)
{
	bool is_switch = op->opcode->fallback == VLD_FALLBACK_FOLLOWS;

	for (uint32_t i = 0; i < op->op2.number; i++) {
		comparison result = compare_literals(op->op1.value, op->successors[i].key, true);

		if (result == UNDECIDED || (is_switch && op->op1.value->type != op->successors[i].key->type)) {
			return VLD_NONE;
		}
		if (result == EQUAL) {
			return op->successors[i].target;
		}
	}
	return op->successors[op->op2.number].target;
}

/* The op to which the block is bound to go because it only compares literals, or VLD_NONE. */
static uint32_t certain_successor(const vld_body *body, const vld_block *block)
{
	const vld_op *last = vld_last_op(body, block);

	if (last->op2.kind == VLD_OPERAND_TABLE) {
		return last->op1.kind == VLD_OPERAND_LITERAL ? certain_case(last) : VLD_NONE;
	}
	if (block->first_op == block->last_op) {
		return VLD_NONE;
	}
	const vld_op *test = last - 1;

	if (!(test->opcode->traits & (VLD_TRAIT_TESTS_EQUALITY | VLD_TRAIT_TESTS_IDENTITY))
		|| test->op1.kind != VLD_OPERAND_LITERAL || test->op2.kind != VLD_OPERAND_LITERAL
		|| last->op1.kind != test->result.kind || last->op1.number != test->result.number) {
		return VLD_NONE;
	}
	comparison result =
		compare_literals(test->op1.value, test->op2.value, test->opcode->traits & VLD_TRAIT_TESTS_IDENTITY);

	for (uint32_t i = 0; result != UNDECIDED && i < last->successor_count; i++) {
		if (strcmp(last->successors[i].label, result == EQUAL ? "true" : "false") == 0) {
			return last->successors[i].target;
		}
	}
	return VLD_NONE;
}

static bool leads_to_match_error(const vld_body *body, uint32_t target)
{
	const vld_op *op = &body->ops[body->blocks[target].first_op];

	/* A match without a jump table ends its comparisons with a jump to the default. */
	if (op->flow == VLD_FLOW_JUMP) {
		op = &body->ops[op->successors[0].target];
	}
	return op->opcode->traits & VLD_TRAIT_MATCH_ERROR;
}

uint32_t vld_next_in_catch_clause(const vld_body *body, uint32_t block)
{
	const vld_op *op = vld_last_op(body, &body->blocks[block]);

	/* Each class but the last is followed by a jump to the clause's code, and then by the next class. */
	if (op->op2.kind != VLD_OPERAND_JUMP || &body->ops[op->op2.number] != op + 2 || op[1].flow != VLD_FLOW_JUMP
		|| op[2].line != op->line) {
		return VLD_NONE;
	}
	return op[2].block;
}

/* Marks a whole clause, and returns its last block. */
static uint32_t mark_catch_clause(vld_body *body, uint32_t first)
{
	uint32_t last = first;

	for (uint32_t next = first; next != VLD_NONE; next = vld_next_in_catch_clause(body, next)) {
		last = next;
	}
	bool is_last_clause = vld_last_op(body, &body->blocks[last])->flags & VLD_FLAG(LAST_CATCH);

	for (uint32_t b = first; b != VLD_NONE; b = vld_next_in_catch_clause(body, b)) {
		vld_edge *caught = &body->edges[body->blocks[b].first_edge];

		/* Where a clause is empty, both ways can go to the same op. */
		if (body->blocks[b].edge_count == 2) {
			caught[0].is_fallback = b != first;
			caught[1].is_fallback = is_last_clause;
		}
	}
	return last;
}

static void mark_edges(vld_body *body, uint32_t number)
{
	const vld_block *block = &body->blocks[number];
	const vld_op *last = vld_last_op(body, block);
	uint32_t certain = last->flow == VLD_FLOW_BRANCH ? certain_successor(body, block) : VLD_NONE;

	for (uint32_t i = 0; i < block->edge_count; i++) {
		vld_edge *edge = &body->edges[block->first_edge + i];

		if (edge->target == VLD_EXIT) {
			edge->is_fallback = true;
		} else if (certain != VLD_NONE) {
			edge->is_fallback = body->blocks[edge->target].first_op != certain;
		} else if (last->opcode->fallback != VLD_FALLBACK_NONE) {
			edge->is_fallback = (edge->target == number + 1) == (last->opcode->fallback == VLD_FALLBACK_FOLLOWS);
		} else {
			edge->is_fallback = leads_to_match_error(body, edge->target);
		}
	}
}

/* The block of the first live op in the try that a catch or finally belongs to. */
static uint32_t start_of_try(const vld_body *body, const vld_block *entry)
{
	uint32_t n = body->tries[entry->entry_try].try_op;

	while (body->ops[n].block == VLD_NONE) {
		n++;
	}
	return body->ops[n].block;
}

static vld_set find_blocks_of_source(const vld_body *body, vld_arena *arena)
{
	vld_worklist reached = vld_worklist_new(arena, body->block_count);

	for (uint32_t entry = 0; entry < body->block_count; entry++) {
		const vld_block *block = &body->blocks[entry];
		uint32_t b;

		if (block->entry == VLD_ENTRY_START
			|| (block->entry != VLD_ENTRY_NONE && vld_set_has(reached.seen, start_of_try(body, block)))) {
			vld_worklist_offer(&reached, entry);
		}
		while (vld_worklist_take(&reached, &b)) {
			const vld_edge *edges = &body->edges[body->blocks[b].first_edge];

			for (uint32_t i = 0; i < body->blocks[b].edge_count; i++) {
				if (!edges[i].is_fallback && edges[i].target != VLD_EXIT) {
					vld_worklist_offer(&reached, edges[i].target);
				}
			}
		}
	}
	return reached.seen;
}

void vld_find_fallbacks(vld_body *body, vld_arena *arena)
{
	if (body->block_count == 1) {
		return;
	}
	for (uint32_t b = 0; b < body->block_count; b++) {
		if (vld_last_op(body, &body->blocks[b])->flow == VLD_FLOW_CATCH) {
			b = mark_catch_clause(body, b);
		} else if (body->blocks[b].edge_count > 1) {
			mark_edges(body, b);
		}
	}
	vld_set is_of_source = find_blocks_of_source(body, arena);

	for (uint32_t b = 0; b < body->block_count; b++) {
		vld_block *block = &body->blocks[b];

		block->is_fallback = !vld_set_has(is_of_source, b);
		for (uint32_t i = 0; block->is_fallback && i < block->edge_count; i++) {
			body->edges[block->first_edge + i].is_fallback = true;
		}
	}
}
