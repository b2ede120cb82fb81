/* Merges two versions of a part into one sequence of kept, removed and added lines. */
#ifndef VLD_ALIGNMENT_H
#define VLD_ALIGNMENT_H

#include "src/analysis/part_pairs.h"
#include "src/model/op.h"

/* A line's index in each version, or VLD_NONE where a version lacks it. */
typedef struct vld_row {
	uint32_t before, after;
} vld_row;

typedef struct vld_alignment {
	const vld_part *before, *after; /* A version that does not exist is a part without lines */
	vld_row *rows;
	uint32_t row_count;
	uint32_t *partners; /* By name of the first version: the name that stands for it in the second, or VLD_NONE */
} vld_alignment;

vld_alignment vld_align(const vld_part_pair *pair, vld_arena *arena);

static inline bool vld_is_kept(vld_row row)
{
	return row.before != VLD_NONE && row.after != VLD_NONE;
}

#endif
