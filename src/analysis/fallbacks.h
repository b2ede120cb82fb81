/* Tells the ways that the compiler adds to a graph from the choices that the source spells out. */
#ifndef VLD_FALLBACKS_H
#define VLD_FALLBACKS_H

#include "src/model/body.h"

/* Sets `is_fallback` on the edges and blocks. Every other block keeps at least one edge that is not a fallback. */
void vld_find_fallbacks(vld_body *body, vld_arena *arena);

/* For a block that ends in a CATCH: the block that tests the next class of the same clause, or VLD_NONE. */
uint32_t vld_next_in_catch_clause(const vld_body *body, uint32_t block);

#endif
