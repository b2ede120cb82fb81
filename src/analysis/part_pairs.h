/* Says which part of one snapshot is another version of which part of a second. */
#ifndef VLD_PART_PAIRS_H
#define VLD_PART_PAIRS_H

#include "src/model/snapshot.h"

typedef struct vld_part_pair {
	const vld_part *before, *after; /* One is NULL for a part that was added or removed */
	const vld_part *namesake;       /* The first part with that title, preferably of `after`. It orders the pairs. */
	bool only_before;               /* No part of `after` has that title */
	uint32_t place;                 /* Among the pairs with that title */
} vld_part_pair;

/*
 * Sorts both lists of vld_part, and appends vld_part_pair items that point into them. The pairs are in the order of the
 * second source, followed by the titles that only the first has.
 */
void vld_pair_parts(const vld_buffer *before, const vld_buffer *after, vld_buffer *pairs);

/* Whether the code is the same even in its names, which is quick to see. */
bool vld_parts_are_equal(const vld_part *a, const vld_part *b);

#endif
