/* Writes an alignment in the style of a unified diff, with source lines in place of line numbers. */
#ifndef VLD_HUNKS_H
#define VLD_HUNKS_H

#include "src/analysis/alignment.h"

typedef struct vld_hunk_style {
	uint32_t context; /* How many kept lines stand around a change */
	bool color;
} vld_hunk_style;

/* It writes nothing if every line is kept. */
void vld_append_hunks(vld_buffer *out, const vld_alignment *alignment, vld_hunk_style style, vld_arena *arena);

#endif
