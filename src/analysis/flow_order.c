/*
 * The order is a reverse postorder of the graph: a block comes after every block that leads to it, except along an
 * edge that closes a loop, and a chain of blocks that only lead to one another stays together.
 *
 * Where that leaves a choice, the order of the source decides. A search that is reversed in the end must take the
 * latest block first for that, so the entries are searched from last to first, and so are the targets of each block.
 */
#include "src/analysis/flow_order.h"
#include "set.h"

typedef struct search {
	const vld_body *body;
	vld_set seen;
	uint32_t *targets; /* By edge, but sorted within each block */
	uint32_t *left;    /* By block: how many of its targets are still to be searched */
	uint32_t *stack;
	vld_placed_block *first_placed; /* The order is filled from its end */
} search;

static int compare_blocks(const void *left, const void *right)
{
	uint32_t a = *(const uint32_t *) left;
	uint32_t b = *(const uint32_t *) right;

	return (a > b) - (a < b);
}

static void enter(search *s, uint32_t *depth, uint32_t number)
{
	/* The start is searched last, so that it comes first even if a catch jumps back to it. */
	if (number == VLD_EXIT || vld_set_has(s->seen, number) || (number == 0 && *depth)) {
		return;
	}
	const vld_block *block = &s->body->blocks[number];

	vld_set_add(s->seen, number);
	for (uint32_t edge = block->first_edge; edge < block->first_edge + block->edge_count; edge++) {
		s->targets[edge] = s->body->edges[edge].target;
	}
	qsort(&s->targets[block->first_edge], block->edge_count, sizeof(uint32_t), compare_blocks);
	s->left[number] = block->edge_count;
	s->stack[(*depth)++] = number;
}

static void search_from(search *s, uint32_t entry)
{
	uint32_t depth = 0;

	enter(s, &depth, entry);
	while (depth) {
		uint32_t top = s->stack[depth - 1];

		if (s->left[top]) {
			enter(s, &depth, s->targets[s->body->blocks[top].first_edge + --s->left[top]]);
		} else {
			*--s->first_placed = (vld_placed_block){.block = top};
			depth--;
		}
	}
}

static bool can_go_on_to_next_op(const vld_body *body, const vld_block *block)
{
	const vld_op *last = vld_last_op(body, block);

	/* Such a successor is an op's first, but for a jump table, where it is the last. */
	return last->flow == VLD_FLOW_NEXT
		|| (last->flow != VLD_FLOW_JUMP && last->flow != VLD_FLOW_ENTER_FINALLY && last->flow != VLD_FLOW_LEAVE_FINALLY
			&& (last->successors[0].target == block->last_op + 1
				|| last->successors[last->successor_count - 1].target == block->last_op + 1));
}

static void join_neighbours(const vld_body *body, vld_placed_block *order, vld_arena *arena)
{
	uint32_t *ways_in = VLD_NEW_ZEROED(arena, uint32_t, body->block_count + 1);
	bool needs_label = false; /* The run so far has shown no op that could carry its label */

	for (uint32_t edge = 0; edge < body->edge_count; edge++) {
		ways_in[MIN(body->edges[edge].target, body->block_count)]++;
	}
	for (uint32_t i = 0; i < body->block_count; i++) {
		const vld_block *block = &body->blocks[order[i].block];
		uint32_t next = i + 1 < body->block_count ? order[i + 1].block : VLD_NONE;
		vld_flow flow = vld_last_op(body, block)->flow;

		needs_label = (needs_label || !order[i].continues) && block->first_op == block->last_op;
		order[i].breaks_off = next != order[i].block + 1 && can_go_on_to_next_op(body, block);
		if ((flow == VLD_FLOW_JUMP || flow == VLD_FLOW_NEXT) && body->edges[block->first_edge].target == next) {
			order[i + 1].continues = ways_in[next] == 1 && body->blocks[next].entry == VLD_ENTRY_NONE;
			order[i].drops_jump = flow == VLD_FLOW_JUMP && (!needs_label || order[i + 1].continues);
		}
		needs_label = needs_label && order[i].drops_jump;
	}
}

const vld_placed_block *vld_order_by_flow(const vld_body *body, vld_arena *arena)
{
	search s = {.body = body, .seen = vld_set_new(arena, body->block_count)};

	s.targets = VLD_NEW(arena, uint32_t, body->edge_count);
	s.left = VLD_NEW(arena, uint32_t, body->block_count);
	s.stack = VLD_NEW(arena, uint32_t, body->block_count);
	s.first_placed = VLD_NEW(arena, vld_placed_block, body->block_count) + body->block_count;
	for (uint32_t b = body->block_count; b-- > 0;) {
		if (body->blocks[b].entry != VLD_ENTRY_NONE) {
			search_from(&s, b);
		}
	}
	join_neighbours(body, s.first_placed, arena);
	return s.first_placed;
}
