/* Holds the counters of a body against its goals. Every view asks these functions what ran and what was missed. */
#ifndef VLD_COVERAGE_H
#define VLD_COVERAGE_H

#include "src/model/body.h"

/* All zeros, as for a body that never ran. */
vld_counters vld_new_counters(const vld_body *body, vld_arena *arena);

/* Gives the body its coverage. It must have its goals. */
void vld_assess_coverage(vld_body *body, vld_counters counters, bool is_exact, vld_arena *arena);

/* The most frequent first, and then by place. */
void vld_sort_callers(vld_calls *calls);

/* Whether the results of a body say that any of it ran. */
bool vld_body_ran(const vld_body *body);

/* The rest are for a body that has coverage, and take the number of an op, a block or an edge. */

static inline uint64_t vld_op_count(const vld_body *body, uint32_t op)
{
	return body->results.coverage->counters.ops[op];
}

static inline uint64_t vld_block_count(const vld_body *body, uint32_t block)
{
	return vld_op_count(body, body->blocks[block].first_op);
}

static inline uint64_t vld_edge_count(const vld_body *body, uint32_t edge)
{
	return body->results.coverage->counters.edges[edge];
}

/* True even if an exception cut it short. */
static inline bool vld_block_ran(const vld_body *body, uint32_t block)
{
	return body->results.coverage->furthest_ops[block] != VLD_NONE;
}

/* If the block ran but none of its edges was taken, the op that it never got past. Otherwise VLD_NONE. */
uint32_t vld_stopping_op(const vld_body *body, uint32_t block);

/* Missed is what counts and did not run. Of the edges that take one branch, only its own is ever missed. */
bool vld_op_is_missed(const vld_body *body, uint32_t op);
bool vld_block_is_missed(const vld_body *body, uint32_t block);
bool vld_edge_is_missed(const vld_body *body, uint32_t edge);

#endif
