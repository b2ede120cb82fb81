/* What a body needs beside its ops: its tables, and the room for one call of it. */
#ifndef VLD_FRAME_H
#define VLD_FRAME_H

#include "src/model/op.h"

/* The ops across which a temporary holds something that must be freed if an exception passes. */
typedef struct vld_live_range {
	vld_operand temporary;
	uint32_t first_op, end_op; /* The op at the end uses the temporary up, and is no part of the range */
	const char *kind;          /* "value", "loop", "silence", "rope" or "new" */
} vld_live_range;

typedef struct vld_frame {
	vld_live_range *live_ranges;
	const vld_literal **literals;
	uint32_t live_range_count, literal_count;
	uint32_t temporary_count, cache_slot_count;
	size_t bytes;       /* Of the op array with its ops and tables, but not the strings and arrays that it refers to */
	size_t stack_bytes; /* That one call takes on the VM's stack */
} vld_frame;

#endif
