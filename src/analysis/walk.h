/* The rules that every walk along the graph shares: a finally is left for the place that it was entered from. */
#ifndef VLD_WALK_H
#define VLD_WALK_H

#include "src/model/body.h"

typedef struct vld_edge_range {
	uint32_t first, end;
} vld_edge_range;

/* The blocks in depth-first postorder. An edge leads to a lower rank, unless it closes a loop. */
typedef struct vld_order {
	uint32_t *blocks;
	uint32_t *rank; /* By block: its place in `blocks` */
} vld_order;

vld_order vld_order_blocks(const vld_body *body, vld_arena *arena);

/* The edge by which an exception goes on after the finally that starts at this entry, or VLD_NONE. */
uint32_t vld_rethrow_edge(const vld_body *body, const vld_block *entry);

/* False if the edge from this block leaves the body or closes a loop. */
static inline bool vld_is_forward(const vld_order *order, uint32_t from, uint32_t to)
{
	return to != VLD_EXIT && order->rank[to] < order->rank[from];
}

/* The block that leaves the finally of this try, or VLD_NONE if none is live. */
static inline uint32_t vld_finally_end(const vld_body *body, uint32_t try)
{
	return body->ops[body->tries[try].finally_end].block;
}

static inline bool vld_enters_finally(const vld_body *body, const vld_block *block)
{
	return block->finally_try != VLD_NONE && vld_last_op(body, block)->flow == VLD_FLOW_ENTER_FINALLY;
}

static inline bool vld_leaves_finally(const vld_body *body, const vld_block *block)
{
	return block->finally_try != VLD_NONE && vld_last_op(body, block)->flow == VLD_FLOW_LEAVE_FINALLY;
}

/* The edges that a walk can take. `way_back` is by try: the edge that leaves its finally, or VLD_NONE if unknown. */
static inline vld_edge_range vld_open_edges(const vld_body *body, const vld_block *block, const uint32_t *way_back)
{
	if (UNEXPECTED(vld_leaves_finally(body, block)) && way_back[block->finally_try] != VLD_NONE) {
		return (vld_edge_range){way_back[block->finally_try], way_back[block->finally_try] + 1};
	}
	return (vld_edge_range){block->first_edge, block->first_edge + block->edge_count};
}

#endif
