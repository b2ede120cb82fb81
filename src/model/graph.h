/* The blocks of a body, the edges between them, and paths along those edges. */
#ifndef VLD_GRAPH_H
#define VLD_GRAPH_H

#include "src/model/op.h"

typedef enum {
	VLD_ENTRY_NONE,
	VLD_ENTRY_START,
	VLD_ENTRY_CATCH,
	VLD_ENTRY_FINALLY,
} vld_entry;

typedef struct vld_edge {
	uint32_t target;    /* A block, or VLD_EXIT */
	uint32_t successor; /* The first of the last op's successors that go there; VLD_NONE for a fall-through */
	uint32_t implies;   /* The edge that the next branch is bound to take after this one, or VLD_NONE (detail) */
	bool taken;         /* If the body has coverage */
	bool missed;        /* Likewise: it is a choice in the source, which the run never made */
} vld_edge;

typedef struct vld_block {
	uint32_t first_op, last_op;
	uint32_t first_edge, edge_count;
	uint32_t entry_try;   /* The try whose catch or finally starts here, or VLD_NONE */
	uint32_t finally_try; /* The try whose finally the last op enters or leaves, or VLD_NONE */
	uint32_t resume_edge; /* If the last op enters a finally: the edge that comes back, or VLD_NONE */
	uint32_t furthest_op; /* If it ran: the latest of its ops that was seen to start */
	uint32_t stopping_op; /* If it ran and never took an edge: the op that it never got past. Else VLD_NONE */
	uint8_t entry;        /* vld_entry */
	bool ran;             /* If the body has coverage: it was entered, though an exception may have cut it short */
	bool fallback;        /* Likewise: it lies in a VLD_FALLBACK_FOLLOWS */
} vld_block;

typedef struct vld_path_count {
	uint64_t count;
	bool exact; /* If not, there are at least that many */
} vld_path_count;

typedef struct vld_path {
	uint32_t entry; /* The block where it starts */
	uint32_t length;
	const uint32_t *edges;
} vld_path;

#endif
