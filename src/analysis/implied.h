/* Finds the choices that a short circuit has made: once "$a && $b" fails on $a, the "if" around it fails too. */
#ifndef VLD_IMPLIED_H
#define VLD_IMPLIED_H

#include "src/model/body.h"

/* Sets `implies` on the edges of the body. An edge only ever implies a later one. */
void vld_find_implied_edges(vld_body *body);

/* What is implied after a step from `block` along `edge`, given what was implied before it. */
static inline uint32_t vld_implied_edge(const vld_block *block, const vld_edge *edge, uint32_t before)
{
	return block->edge_count > 1 ? edge->implies : before;
}

#endif
