#include "src/analysis/walk.h"

typedef struct visit {
	uint32_t block;
	uint32_t next_edge; /* Among the block's own */
} visit;

vld_order vld_order_blocks(const vld_body *body, vld_arena *arena)
{
	vld_order order = {VLD_NEW(arena, uint32_t, body->block_count), vld_new_numbers(arena, body->block_count)};
	visit *stack = VLD_NEW(arena, visit, body->block_count);
	uint32_t depth = 0;
	uint32_t finished = 0;

	for (uint32_t entry = 0; entry < body->block_count; entry++) {
		if (body->blocks[entry].entry == VLD_ENTRY_NONE || order.rank[entry] != VLD_NONE) {
			continue;
		}
		/* Any rank but VLD_NONE marks a block as seen until it gets its own. */
		order.rank[entry] = 0;
		stack[depth++] = (visit){entry, 0};
		while (depth) {
			visit *top = &stack[depth - 1];
			const vld_block *block = &body->blocks[top->block];

			if (top->next_edge == block->edge_count) {
				order.rank[top->block] = finished;
				order.blocks[finished++] = top->block;
				depth--;
				continue;
			}
			uint32_t target = body->edges[block->first_edge + top->next_edge++].target;
			if (target != VLD_EXIT && order.rank[target] == VLD_NONE) {
				order.rank[target] = 0;
				stack[depth++] = (visit){target, 0};
			}
		}
	}
	ZEND_ASSERT(finished == body->block_count);
	return order;
}

uint32_t vld_rethrow_edge(const vld_body *body, const vld_block *entry)
{
	if (entry->entry != VLD_ENTRY_FINALLY) {
		return VLD_NONE;
	}
	uint32_t end = vld_finally_end(body, entry->entry_try);

	return end == VLD_NONE ? VLD_NONE : body->blocks[end].first_edge + body->blocks[end].edge_count - 1;
}
