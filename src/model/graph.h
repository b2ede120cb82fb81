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
	bool is_fallback;   /* The compiler added this way, and no choice in the source asks for it; see fallbacks.c */
} vld_edge;

typedef struct vld_block {
	uint32_t first_op, last_op;
	uint32_t first_edge, edge_count;
	uint32_t entry_try;   /* The try whose catch or finally starts here, or VLD_NONE */
	uint32_t finally_try; /* The try whose finally the last op enters or leaves, or VLD_NONE */
	uint32_t resume_edge; /* If the last op enters a finally: the edge that comes back, or VLD_NONE */
	uint8_t entry;        /* vld_entry */
	bool is_fallback;     /* Only fallback edges lead here */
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
