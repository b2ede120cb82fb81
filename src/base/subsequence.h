/* Finds what two sequences have in common, as `diff` does. */
#ifndef VLD_SUBSEQUENCE_H
#define VLD_SUBSEQUENCE_H

#include "src/base/arena.h"

#define VLD_UNMATCHED UINT32_MAX

typedef struct vld_sequence {
	const uint32_t *items;
	uint32_t count;
} vld_sequence;

/*
 * Gives, for each item of `a`, the index of its match in `b` or VLD_UNMATCHED. Matched items are equal, and the indexes
 * ascend. Every item must be below `limit`.
 */
uint32_t *vld_common_subsequence(vld_sequence a, vld_sequence b, uint32_t limit, vld_arena *arena);

#endif
