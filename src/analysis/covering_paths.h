/* Finds a few paths that together take every edge that is not a fallback: the cases that a test suite needs. */
#ifndef VLD_COVERING_PATHS_H
#define VLD_COVERING_PATHS_H

#include "src/analysis/walk.h"

/* No path is added once those so far have this many edges in all, as n early returns need about n * n / 2. */
#define VLD_MAX_COVERING_STEPS 10000000

/* Gives the body at most `limit` covering paths. It must have its fallbacks and its implied edges. */
void vld_find_covering_paths(vld_body *body, const vld_order *order, uint32_t limit, vld_arena *arena);

#endif
