/* Finds a few paths that together take every edge: the cases that a test suite needs. */
#ifndef VLD_COVERING_PATHS_H
#define VLD_COVERING_PATHS_H

#include "src/analysis/walk.h"

/* No path is added once those so far have this many edges in all, as n early returns need about n * n / 2. */
#define VLD_MAX_COVER_STEPS 10000000

/* Fills the body's cover with at most `limit` paths. The set is small, but not always the smallest. */
void vld_find_cover(vld_body *body, const vld_order *order, uint32_t limit, vld_arena *arena);

#endif
