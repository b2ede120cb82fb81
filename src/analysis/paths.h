/*
 * Lists and counts the paths through a body.
 *
 * A path starts at an entry, takes no edge twice, and ends where it leaves the body or has no unused edge left.
 */
#ifndef VLD_PATHS_H
#define VLD_PATHS_H

#include "src/analysis/walk.h"

typedef struct vld_path_step {
	uint32_t block;
	vld_edge_range left;     /* The edge that the path takes from here, then those to try later; empty at a dead end */
	uint32_t outer_way_back; /* What way_back held before this step entered a finally */
} vld_path_step;

typedef struct vld_path_walk {
	vld_path_step *steps; /* The current path */
	uint32_t length;
	uint32_t unchanged; /* How many of its first steps the path before had too */

	const vld_body *body;
	uint32_t entry;         /* The block where the current path starts */
	bool *used;             /* By edge */
	uint32_t *first_unused; /* By block: no earlier edge is unused, so wide tables in loops are not searched again */
	uint32_t *way_back;
} vld_path_walk;

vld_path_walk vld_walk_paths(const vld_body *body, vld_arena *arena);

/* Moves to the next path, depth first. False after the last. */
bool vld_next_path(vld_path_walk *walk);

/* For a body with more than `limit` paths: those that take no loop, but more than `limit` and at most 2^63-1. */
uint64_t vld_paths_at_least(const vld_body *body, const vld_order *order, uint64_t limit, vld_arena *arena);

/* Exact up to `limit`. */
vld_path_count vld_count_paths(const vld_body *body, const vld_order *order, uint64_t limit, vld_arena *arena);

#endif
